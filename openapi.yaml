openapi: 3.1.0
info:
  title: gridsolve
  version: 0.2.0
  summary: Shortest paths on a grid where some walls may be broken.
  description: |
    A grid has open cells, walls and solid cells. Entering a wall breaks it and uses one of
    `max_breaks`; a solid cell is never entered. The answer is the shortest path and, among the
    shortest, one with the fewest breaks. Positions count from 0.

    The service keeps nothing between requests. One version gives one request the same answer, byte
    for byte, on every replica.

    In a request, `null` means absent, a number or boolean may be sent as a string, and an unknown
    or repeated field is refused. Outside the grid, JSON nests at most 32 deep and holds at most
    200,000 values; `GET /info` gives the other limits.

    Every error is an RFC 9457 problem document: an unknown route is 404 `not_found`, and a wrong
    method 405 `method_not_allowed`. HEAD works wherever GET does, and OPTIONS answers a CORS
    preflight with 204. Every answer carries CORS headers and an `X-Request-Id`, which is the
    client's own if that is short and printable. An answer of 8 KiB or more is gzipped for a
    client that accepts that.
servers:
  - url: /
    description: The service that serves this file
security: []
tags:
  - {name: Solving, description: Routes and distances on a grid}
  - {name: Maps, description: Maps that the service read at start and that requests name}
  - {name: Operating, description: "Health, metrics and limits"}
  - {name: Pages, description: This contract and the playground}

paths:
  /solve:
    parameters:
      - $ref: "#/components/parameters/start"
      - $ref: "#/components/parameters/goal"
      - $ref: "#/components/parameters/goals"
      - $ref: "#/components/parameters/max_breaks"
      - $ref: "#/components/parameters/path"
      - $ref: "#/components/parameters/path_format"
      - $ref: "#/components/parameters/minimize"
      - $ref: "#/components/parameters/tradeoff"
      - $ref: "#/components/parameters/closest"
      - $ref: "#/components/parameters/queries"
      - $ref: "#/components/parameters/edits"
      - $ref: "#/components/parameters/coords"
      - $ref: "#/components/parameters/diagonal"
      - $ref: "#/components/parameters/diagonal_cost"
      - $ref: "#/components/parameters/size"
      - $ref: "#/components/parameters/radius"
      - $ref: "#/components/parameters/turn_cost"
      - $ref: "#/components/parameters/facing"
      - $ref: "#/components/parameters/links"
      - $ref: "#/components/parameters/hex"
      - $ref: "#/components/parameters/format"
    post:
      operationId: solve
      tags: [Solving]
      summary: Find the shortest path
      description: >-
        Every field but `grid` may also be a query parameter, which overrides the body. A list is
        a repeated parameter, and an object is JSON.
      security: [{}, {apiKey: []}]
      parameters: &readingParameters
        - $ref: "#/components/parameters/map"
        - $ref: "#/components/parameters/wall"
        - $ref: "#/components/parameters/open"
        - $ref: "#/components/parameters/solid"
        - $ref: "#/components/parameters/costs"
        - $ref: "#/components/parameters/strengths"
        - $ref: "#/components/parameters/one_way"
        - $ref: "#/components/parameters/input"
        - $ref: "#/components/parameters/header"
        - $ref: "#/components/parameters/threshold"
        - $ref: "#/components/parameters/layer"
        - $ref: "#/components/parameters/trim"
        - $ref: "#/components/parameters/ragged"
        - $ref: "#/components/parameters/Content-Encoding"
      requestBody:
        description: >-
          Told by its content, not its `Content-Type`: `{` starts a request, `[` a bare grid, and
          a map file is known by its signature. Anything else is a text grid.
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/SolveRequest"
                - $ref: "#/components/schemas/GridRows"
            examples:
              oneBreak:
                summary: 1 is a wall, and one may be broken
                value: {grid: ["0100", "1110", "1000", "0000", "0111", "0000"]}
              zeroIsAWall:
                summary: 0 is a wall, and none may be broken
                value: {grid: [[1, 0, 1], [1, 1, 1]], wall: 0, max_breaks: 0, path: true}
              batch:
                summary: Two queries on terrain
                value:
                  grid: ["S~#.", "..#G"]
                  costs: {"~": 3}
                  diagonal: both_sides_open
                  queries: [{tradeoff: true}, {max_breaks: 0, closest: true}]
          text/plain: {schema: {$ref: "#/components/schemas/GridText"}}
          image/*: {schema: {$ref: "#/components/schemas/Picture"}}
          application/xml: {schema: {$ref: "#/components/schemas/TiledMap"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Form"}}
      responses:
        "200":
          description: The answer, as `format` asks. That there is no path is an answer too.
          headers: &postHeaders
            Server-Timing: {$ref: "#/components/headers/Server-Timing"}
            X-Request-Id: {$ref: "#/components/headers/X-Request-Id"}
          content:
            application/json: {schema: {$ref: "#/components/schemas/SolveResponse"}}
            text/plain: {schema: {$ref: "#/components/schemas/UntypedString"}}
            image/svg+xml: {schema: {$ref: "#/components/schemas/UntypedString"}}
            image/png: {schema: {$ref: "#/components/schemas/UntypedString", format: binary}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMedia"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}
    get:
      operationId: solveOnMap
      tags: [Maps]
      summary: Find the shortest path, on a named map
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/requiredMap"
      responses:
        "200":
          description: The answer, as `format` asks. That there is no path is an answer too.
          headers: &getHeaders
            ETag: {$ref: "#/components/headers/ETag"}
            Server-Timing: {$ref: "#/components/headers/Server-Timing"}
            X-Request-Id: {$ref: "#/components/headers/X-Request-Id"}
          content:
            application/json: {schema: {$ref: "#/components/schemas/SolveResponse"}}
            text/plain: {schema: {$ref: "#/components/schemas/UntypedString"}}
            image/svg+xml: {schema: {$ref: "#/components/schemas/UntypedString"}}
            image/png: {schema: {$ref: "#/components/schemas/UntypedString", format: binary}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /field:
    parameters:
      - $ref: "#/components/parameters/sources"
      - $ref: "#/components/parameters/goals"
      - $ref: "#/components/parameters/max_breaks"
      - $ref: "#/components/parameters/max_cost"
      - $ref: "#/components/parameters/output"
      - $ref: "#/components/parameters/crop"
      - $ref: "#/components/parameters/edits"
      - $ref: "#/components/parameters/coords"
      - $ref: "#/components/parameters/diagonal"
      - $ref: "#/components/parameters/diagonal_cost"
      - $ref: "#/components/parameters/size"
      - $ref: "#/components/parameters/radius"
      - $ref: "#/components/parameters/turn_cost"
      - $ref: "#/components/parameters/facing"
      - $ref: "#/components/parameters/links"
      - $ref: "#/components/parameters/hex"
      - $ref: "#/components/parameters/jsonFormat"
    post:
      operationId: field
      tags: [Solving]
      summary: Find the distance to every cell
      description: The body and the query string are read as for `/solve`.
      security: [{}, {apiKey: []}]
      parameters: *readingParameters
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/FieldRequest"
                - $ref: "#/components/schemas/GridRows"
            examples:
              range:
                summary: The cells within three moves
                value: {grid: ["S.#.", "...."], max_breaks: 0, max_cost: 3}
              flow:
                summary: The move toward the goal from every cell
                value: {grid: ["..#G", "...."], goals: {value: G}, output: [next], crop: true}
          text/plain: {schema: {$ref: "#/components/schemas/GridText"}}
          image/*: {schema: {$ref: "#/components/schemas/Picture"}}
          application/xml: {schema: {$ref: "#/components/schemas/TiledMap"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Form"}}
      responses:
        "200":
          description: The least cost of every cell.
          headers: *postHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/FieldAnswer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMedia"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}
    get:
      operationId: fieldOnMap
      tags: [Maps]
      summary: Find the distance to every cell, on a named map
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/requiredMap"
      responses:
        "200":
          description: The least cost of every cell.
          headers: *getHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/FieldAnswer"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /matrix:
    parameters:
      - $ref: "#/components/parameters/sources"
      - $ref: "#/components/parameters/goals"
      - $ref: "#/components/parameters/max_breaks"
      - $ref: "#/components/parameters/edits"
      - $ref: "#/components/parameters/coords"
      - $ref: "#/components/parameters/diagonal"
      - $ref: "#/components/parameters/diagonal_cost"
      - $ref: "#/components/parameters/size"
      - $ref: "#/components/parameters/radius"
      - $ref: "#/components/parameters/turn_cost"
      - $ref: "#/components/parameters/facing"
      - $ref: "#/components/parameters/links"
      - $ref: "#/components/parameters/hex"
      - $ref: "#/components/parameters/jsonFormat"
    post:
      operationId: matrix
      tags: [Solving]
      summary: Find the distance from each source to each goal
      description: The body and the query string are read as for `/solve`.
      security: [{}, {apiKey: []}]
      parameters: *readingParameters
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/MatrixRequest"
                - $ref: "#/components/schemas/GridRows"
            examples:
              pairs:
                summary: From two units to two targets
                value: {grid: ["S.#G", "S..G"], goals: {value: G}}
          text/plain: {schema: {$ref: "#/components/schemas/GridText"}}
          image/*: {schema: {$ref: "#/components/schemas/Picture"}}
          application/xml: {schema: {$ref: "#/components/schemas/TiledMap"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Form"}}
      responses:
        "200":
          description: A row of costs for each source.
          headers: *postHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/MatrixAnswer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMedia"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}
    get:
      operationId: matrixOnMap
      tags: [Maps]
      summary: Find the distance from each source to each goal, on a named map
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/requiredMap"
      responses:
        "200":
          description: A row of costs for each source.
          headers: *getHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/MatrixAnswer"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /walls:
    parameters:
      - $ref: "#/components/parameters/start"
      - $ref: "#/components/parameters/goal"
      - $ref: "#/components/parameters/goals"
      - $ref: "#/components/parameters/limit"
      - $ref: "#/components/parameters/edits"
      - $ref: "#/components/parameters/coords"
      - $ref: "#/components/parameters/diagonal"
      - $ref: "#/components/parameters/diagonal_cost"
      - $ref: "#/components/parameters/size"
      - $ref: "#/components/parameters/radius"
      - $ref: "#/components/parameters/turn_cost"
      - $ref: "#/components/parameters/facing"
      - $ref: "#/components/parameters/links"
      - $ref: "#/components/parameters/hex"
      - $ref: "#/components/parameters/jsonFormat"
    post:
      operationId: walls
      tags: [Solving]
      summary: Find the walls worth breaking, and the chokepoints
      description: The body and the query string are read as for `/solve`.
      security: [{}, {apiKey: []}]
      parameters: *readingParameters
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/WallsRequest"
                - $ref: "#/components/schemas/GridRows"
            examples:
              bend:
                summary: Two walls that shorten the way round
                value: {grid: ["S#G", ".#.", "..."]}
          text/plain: {schema: {$ref: "#/components/schemas/GridText"}}
          image/*: {schema: {$ref: "#/components/schemas/Picture"}}
          application/xml: {schema: {$ref: "#/components/schemas/TiledMap"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Form"}}
      responses:
        "200":
          description: The shortcuts and the chokepoints.
          headers: *postHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/WallsAnswer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMedia"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}
    get:
      operationId: wallsOnMap
      tags: [Maps]
      summary: Find the walls worth breaking, and the chokepoints, on a named map
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/requiredMap"
      responses:
        "200":
          description: The shortcuts and the chokepoints.
          headers: *getHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/WallsAnswer"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /grid:
    parameters:
      - $ref: "#/components/parameters/start"
      - $ref: "#/components/parameters/goal"
      - $ref: "#/components/parameters/goals"
      - $ref: "#/components/parameters/max_breaks"
      - $ref: "#/components/parameters/minimize"
      - $ref: "#/components/parameters/path_format"
      - $ref: "#/components/parameters/coords"
      - $ref: "#/components/parameters/diagonal"
      - $ref: "#/components/parameters/diagonal_cost"
      - $ref: "#/components/parameters/size"
      - $ref: "#/components/parameters/radius"
      - $ref: "#/components/parameters/turn_cost"
      - $ref: "#/components/parameters/facing"
      - $ref: "#/components/parameters/hex"
      - $ref: "#/components/parameters/links"
      - $ref: "#/components/parameters/edits"
      - $ref: "#/components/parameters/jsonFormat"
    post:
      operationId: grid
      tags: [Solving]
      summary: Show how a body is read
      description: The body and the query string are read as for `/solve`.
      security: [{}, {apiKey: []}]
      parameters: *readingParameters
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GridRequest"
                - $ref: "#/components/schemas/GridRows"
            examples:
              letters:
                summary: Where the B cells are
                value: {grid: ["S.#B", "...B"], goal: {value: B}}
          text/plain: {schema: {$ref: "#/components/schemas/GridText"}}
          image/*: {schema: {$ref: "#/components/schemas/Picture"}}
          application/xml: {schema: {$ref: "#/components/schemas/TiledMap"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Form"}}
      responses:
        "200":
          description: The cells, and the ends that `/solve` would use.
          headers: *postHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/GridAnswer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMedia"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}
    get:
      operationId: gridOnMap
      tags: [Maps]
      summary: Show how a named map was read
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/requiredMap"
      responses:
        "200":
          description: The cells, and the ends that `/solve` would use.
          headers: *getHeaders
          content:
            application/json: {schema: {$ref: "#/components/schemas/GridAnswer"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /maps:
    get:
      operationId: maps
      tags: [Maps]
      summary: List the named maps
      security: [{}, {apiKey: []}]
      responses:
        "200":
          description: In the order of their names. There are none without `--maps`.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json: {schema: {$ref: "#/components/schemas/MapList"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /maps/{name}:
    get:
      operationId: map
      tags: [Maps]
      summary: Show a named map
      description: The same as `GET /grid?map=NAME`, whose other parameters it takes too.
      security: [{}, {apiKey: []}]
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/coords"
      responses:
        "200":
          description: The cells, and the ends that `/solve` would use.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json: {schema: {$ref: "#/components/schemas/GridAnswer"}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/UnknownMap"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/DeadlineExceeded"}

  /healthz:
    get:
      operationId: health
      tags: [Operating]
      summary: Whether the process is serving
      responses:
        "200":
          description: It is, even if every worker is busy.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /readyz:
    get:
      operationId: readiness
      tags: [Operating]
      summary: Whether to send it requests
      description: 503 once it is draining.
      responses:
        "200":
          description: It is ready.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ready}}}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /metrics:
    get:
      operationId: metrics
      tags: [Operating]
      summary: Prometheus metrics
      responses:
        "200":
          description: Prometheus text. Names start with `gridsolve_` or `process_`.
          content:
            text/plain: {schema: {type: string}}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /info:
    get:
      operationId: info
      tags: [Operating]
      summary: The version and the limits in force
      responses:
        "200":
          description: What this replica runs with.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Info"}}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /openapi.yaml:
    get:
      operationId: contract
      tags: [Pages]
      summary: This file
      responses:
        "200":
          description: The contract.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/yaml: {schema: {type: string}}
        "304": {$ref: "#/components/responses/NotModified"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /:
    get:
      operationId: playground
      tags: [Pages]
      summary: The playground
      responses:
        "200":
          description: A page that loads nothing from elsewhere.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Content-Security-Policy: {required: true, schema: {type: string}}
          content:
            text/html: {schema: {type: string}}
        "304": {$ref: "#/components/responses/NotModified"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /web/{name}:
    get:
      operationId: playgroundFile
      tags: [Pages]
      summary: A file of the playground
      description: These names may change from one version to the next.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: A script, a style sheet or an image.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            "*/*":
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: Needed only if the service was started with a key.

  headers:
    ETag:
      required: true
      description: Send it back as `If-None-Match`, to get 304 while the answer is the same.
      schema: {type: string}
    Server-Timing:
      required: true
      description: Milliseconds spent in `decode`, `solve` and `encode`.
      schema: {type: string}
    X-Request-Id:
      required: true
      schema: {type: string}

  parameters:
    map:
      name: map
      in: query
      description: A named map, in place of a grid. The body may then be empty.
      schema: {type: string}
    requiredMap: {name: map, in: query, required: true, schema: {type: string}}
    start: {name: start, in: query, schema: {$ref: "#/components/schemas/PositionText"}}
    goal: {name: goal, in: query, schema: {$ref: "#/components/schemas/PositionText"}}
    goals:
      name: goals
      in: query
      schema: {type: array, items: {$ref: "#/components/schemas/PositionText"}}
    sources:
      name: sources
      in: query
      schema: {type: array, items: {$ref: "#/components/schemas/PositionText"}}
    max_breaks: {name: max_breaks, in: query, schema: {$ref: "#/components/schemas/MaxBreaks"}}
    max_cost: {name: max_cost, in: query, schema: {$ref: "#/components/schemas/MaxCost"}}
    output: {name: output, in: query, schema: {type: array, items: {$ref: "#/components/schemas/Output"}}}
    crop: {name: crop, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    limit: {name: limit, in: query, schema: {$ref: "#/components/schemas/Limit"}}
    path: {name: path, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    path_format: {name: path_format, in: query, schema: {$ref: "#/components/schemas/PathFormat"}}
    minimize: {name: minimize, in: query, schema: {$ref: "#/components/schemas/Minimize"}}
    tradeoff: {name: tradeoff, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    closest: {name: closest, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    queries:
      name: queries
      in: query
      description: Each a query, as JSON.
      schema: {type: array, items: {type: string}}
    edits: {name: edits, in: query, description: A JSON object., schema: {type: string}}
    coords: {name: coords, in: query, schema: {$ref: "#/components/schemas/Coords"}}
    wall: {name: wall, in: query, schema: {type: array, items: {$ref: "#/components/schemas/CellValue"}}}
    open: {name: open, in: query, schema: {type: array, items: {$ref: "#/components/schemas/CellValue"}}}
    solid: {name: solid, in: query, schema: {type: array, items: {$ref: "#/components/schemas/CellValue"}}}
    diagonal: {name: diagonal, in: query, schema: {$ref: "#/components/schemas/Diagonal"}}
    diagonal_cost:
      name: diagonal_cost
      in: query
      schema: {$ref: "#/components/schemas/DiagonalCost"}
    costs:
      name: costs
      in: query
      description: A JSON object, or `values`.
      schema: {type: string}
    strengths:
      name: strengths
      in: query
      description: A JSON object.
      schema: {type: string}
    size: {name: size, in: query, schema: {$ref: "#/components/schemas/UnitSize"}}
    radius: {name: radius, in: query, schema: {$ref: "#/components/schemas/UnitRadius"}}
    turn_cost: {name: turn_cost, in: query, schema: {$ref: "#/components/schemas/TurnCost"}}
    facing: {name: facing, in: query, schema: {$ref: "#/components/schemas/Facing"}}
    one_way: {name: one_way, in: query, description: A JSON object., schema: {type: string}}
    links:
      name: links
      in: query
      description: Each a link, as JSON.
      schema: {type: array, items: {type: string}}
    hex: {name: hex, in: query, schema: {$ref: "#/components/schemas/Hex"}}
    input: {name: input, in: query, schema: {$ref: "#/components/schemas/Input"}}
    header: {name: header, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    threshold: {name: threshold, in: query, schema: {$ref: "#/components/schemas/Threshold"}}
    trim: {name: trim, in: query, schema: {$ref: "#/components/schemas/Switch"}}
    layer: {name: layer, in: query, schema: {type: array, items: {type: string}}}
    ragged: {name: ragged, in: query, schema: {$ref: "#/components/schemas/Ragged"}}
    format:
      name: format
      in: query
      description: >-
        `plain` is one number and a newline for each query: `distance`; or `breaks` with
        `minimize=breaks`; or else `cost` with terrain; -1 if unreachable. It has no room for a
        query's error, which then fails the request. `ascii` and `svg` draw the grid with one
        route and a key, and `png` draws the map alone, at any size. All three are refused with
        `queries`.
      schema: {type: string, enum: [json, plain, ascii, svg, png], default: json}
    jsonFormat: {name: format, in: query, schema: {type: string, enum: [json]}}
    Content-Encoding:
      name: Content-Encoding
      in: header
      schema: {type: string, enum: [gzip, identity]}

  responses:
    NotModified:
      description: The answer whose tag was sent as `If-None-Match` is still right.
      headers:
        ETag: {$ref: "#/components/headers/ETag"}
    BadRequest:
      description: >-
        The body cannot be parsed, the HTTP framing is ambiguous, a GET has a body, `Host` is not
        local where the maps are private, or the client closed its side during a long search.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 400}, code: {enum: [malformed_body, bad_request]}}
    Unauthorized:
      description: The API key is missing or wrong.
      headers:
        WWW-Authenticate: {required: true, schema: {type: string}}
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 401}, code: {enum: [unauthorized]}}
    NotFound:
      description: There is nothing at this path.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 404}, code: {enum: [not_found]}}
    UnknownMap:
      description: The service has no map of that name.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 404}, code: {enum: [unknown_map]}}
    MethodNotAllowed:
      description: The route does not take this method, or takes GET only with `map`.
      headers:
        Allow: {required: true, schema: {type: string}}
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 405}, code: {enum: [method_not_allowed]}}
    RequestTimeout:
      description: The request did not arrive in time. The connection may just close instead.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 408}, code: {enum: [request_timeout]}}
    TooLarge:
      description: The body, the grid, the JSON around it or a matrix is over a limit.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties:
              status: {const: 413}
              code:
                enum: [body_too_large, grid_too_large, request_too_large]
    UnsupportedMedia:
      description: An unknown encoding or a binary file.
      headers:
        Accept-Encoding: {description: For an unknown encoding., schema: {const: gzip}}
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 415}, code: {enum: [unsupported_media]}}
    Unprocessable:
      description: The request was read, and cannot be answered as it stands.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties:
              status: {const: 422}
              code:
                enum: [unknown_field, invalid_field, invalid_grid, unknown_cell, out_of_bounds,
                  start_blocked, search_too_large, answer_too_large]
    Overloaded:
      description: Busy or draining. It is safe to send the request again, to any replica.
      headers:
        Retry-After: {required: true, description: Seconds., schema: {type: integer}}
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 503}, code: {enum: [overloaded]}}
    DeadlineExceeded:
      description: The request was not solved within the time limit.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: {status: {const: 504}, code: {enum: [deadline_exceeded]}}

  schemas:
    SolveRequest:
      type: object
      allOf:
        - $ref: "#/components/schemas/MapFields"
        - $ref: "#/components/schemas/MovementFields"
        - $ref: "#/components/schemas/QueryFields"
      properties:
        queries:
          type: [array, "null"]
          description: >-
            Many questions about one grid, up to the service's `max_queries`. The top level gives
            their defaults, with `goal` and `goals` counting as one field.
          items:
            $ref: "#/components/schemas/QueryFields"
            unevaluatedProperties: false
      unevaluatedProperties: false

    FieldRequest:
      type: object
      allOf:
        - $ref: "#/components/schemas/MapFields"
        - $ref: "#/components/schemas/MovementFields"
      properties:
        sources:
          $ref: "#/components/schemas/Positions"
          description: Open cells to measure from. By default every `S`, else the top left.
        goals:
          $ref: "#/components/schemas/Positions"
          description: In place of `sources`, for the cost from each cell to the nearest of these.
        output:
          description: What to list for each cell. By default `cost`.
          oneOf:
            - {type: [array, "null"], minItems: 1, items: {$ref: "#/components/schemas/Output"}}
            - $ref: "#/components/schemas/Output"
        crop:
          $ref: "#/components/schemas/Switch"
          description: Lists only the smallest box round the reachable cells, and adds `origin`.
        max_breaks: {$ref: "#/components/schemas/MaxBreaks"}
        max_cost: {$ref: "#/components/schemas/MaxCost"}
        edits: {$ref: "#/components/schemas/Edits"}
      unevaluatedProperties: false

    MatrixRequest:
      type: object
      allOf:
        - $ref: "#/components/schemas/MapFields"
        - $ref: "#/components/schemas/MovementFields"
      properties:
        sources:
          $ref: "#/components/schemas/Positions"
          description: Open cells to measure from. By default every `S`, else the top left.
        goals:
          $ref: "#/components/schemas/Positions"
          description: By default the sources. Sources times goals may come to 1,000,000.
        max_breaks: {$ref: "#/components/schemas/MaxBreaks"}
        edits: {$ref: "#/components/schemas/Edits"}
      unevaluatedProperties: false

    WallsRequest:
      type: object
      description: "`size`, `radius`, `turn_cost` and `facing` are refused unless they change nothing."
      allOf:
        - $ref: "#/components/schemas/MapFields"
        - $ref: "#/components/schemas/MovementFields"
      properties:
        start:
          description: An open cell. By default the `S` cell, else the top left.
          oneOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]
        goal:
          description: One cell. By default the `G` or `E` cell, else the bottom right.
          oneOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]
        goals:
          $ref: "#/components/schemas/Positions"
          description: In place of `goal`, if it comes to one cell.
        limit: {$ref: "#/components/schemas/Limit"}
        edits: {$ref: "#/components/schemas/Edits"}
      unevaluatedProperties: false

    GridRequest:
      type: object
      allOf:
        - $ref: "#/components/schemas/MapFields"
        - $ref: "#/components/schemas/MovementFields"
        - $ref: "#/components/schemas/EndFields"
      properties:
        edits: {$ref: "#/components/schemas/Edits"}
        minimize: {$ref: "#/components/schemas/Minimize"}
        path_format: {$ref: "#/components/schemas/PathFormat"}
      unevaluatedProperties: false

    MovementFields:
      type: object
      properties:
        diagonal: {$ref: "#/components/schemas/Diagonal"}
        diagonal_cost: {$ref: "#/components/schemas/DiagonalCost"}
        size: {$ref: "#/components/schemas/UnitSize"}
        radius: {$ref: "#/components/schemas/UnitRadius"}
        turn_cost: {$ref: "#/components/schemas/TurnCost"}
        facing: {$ref: "#/components/schemas/Facing"}
        hex: {$ref: "#/components/schemas/Hex"}
        links:
          type: [array, "null"]
          description: >-
            Doors, stairs and teleporters: up to 100,000, counting each direction and each pair of
            cells that a link's ends come to.
          items: {$ref: "#/components/schemas/Link"}

    MapFields:
      type: object
      description: >-
        With no legend field, `0`, `.` and space are open, `1` and `#` are walls, `@` is solid, and
        `S`, `G` and `E` are open markers. With `wall` alone, other values are open; with `open`
        alone, they are walls; `#`, `@` and the markers keep their meaning unless a field names
        them. Giving `diagonal`, `diagonal_cost`, `costs`, `strengths`, `turn_cost`, `one_way`,
        `links` or `hex` makes the request one on terrain: its path has the least `cost`, then the
        fewest breaks.
      properties:
        grid: {$ref: "#/components/schemas/Grid"}
        map:
          type: [string, "null"]
          description: >-
            A named map. A request needs `grid` or this, which may be in the query string instead.
            The map's options file gives defaults for the other fields.
            Reading and legend fields, `costs`, `strengths`, `one_way` and `value` positions are then
            `invalid_field`.
        wall: {$ref: "#/components/schemas/CellValues"}
        open: {$ref: "#/components/schemas/CellValues"}
        solid: {$ref: "#/components/schemas/CellValues"}
        coords: {$ref: "#/components/schemas/Coords"}
        costs:
          description: >-
            The cost of entering a cell, by its value; otherwise 1. It never opens a wall, and a
            value that the legend does not know becomes open. With `values`, a number above 0 is
            open and costs itself, and 0 or less is solid, unless a legend field says otherwise.
          oneOf:
            - type: [object, "null"]
              additionalProperties: {$ref: "#/components/schemas/Cost"}
            - const: values
        strengths:
          type: [object, "null"]
          description: Cell values that are walls, and how many of `max_breaks` each uses.
          additionalProperties:
            oneOf: [{type: [integer, "null"]}, {$ref: "#/components/schemas/Numeral"}]
            minimum: 1
            maximum: 4294967295
        one_way:
          type: [object, "null"]
          description: >-
            Cell values, and the only directions in which such a cell may be left, but for by a
            link. A value that the legend does not know becomes open.
          additionalProperties:
            oneOf:
              - $ref: "#/components/schemas/Direction"
              - {type: [array, "null"], items: {$ref: "#/components/schemas/Direction"}}
        input: {$ref: "#/components/schemas/Input"}
        header:
          $ref: "#/components/schemas/Switch"
          description: Whether a text grid's first line is something other than a row.
        threshold: {$ref: "#/components/schemas/Threshold"}
        layer: {$ref: "#/components/schemas/Layer"}
        trim:
          $ref: "#/components/schemas/Switch"
          description: Whether blank space round the grid is outside the map, or else open ground.
        ragged: {$ref: "#/components/schemas/Ragged"}

    EndFields:
      type: object
      properties:
        start:
          description: An open cell. By default the `S` cell, else the top left.
          oneOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]
        goal:
          description: By default the nearest `G` or `E` cell, else the bottom right.
          oneOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]
        goals:
          $ref: "#/components/schemas/Positions"
          description: In place of `goal`. The nearest wins, then fewest breaks, then first listed.
        max_breaks: {$ref: "#/components/schemas/MaxBreaks"}

    QueryFields:
      type: object
      allOf:
        - $ref: "#/components/schemas/EndFields"
      properties:
        facing: {$ref: "#/components/schemas/Facing"}
        edits: {$ref: "#/components/schemas/Edits"}
        minimize: {$ref: "#/components/schemas/Minimize"}
        path:
          $ref: "#/components/schemas/Switch"
          description: Adds `path` and `broken`.
        path_format: {$ref: "#/components/schemas/PathFormat"}
        tradeoff:
          $ref: "#/components/schemas/Switch"
          description: Adds `tradeoff`.
        closest:
          $ref: "#/components/schemas/Switch"
          description: Adds `closest` if no goal is in reach.

    Grid:
      oneOf:
        - $ref: "#/components/schemas/GridRows"
        - $ref: "#/components/schemas/GridText"
        - title: Flat
          type: object
          required: [rows, cols, cells]
          additionalProperties: false
          properties:
            rows: {$ref: "#/components/schemas/Integer", minimum: 1}
            cols: {$ref: "#/components/schemas/Integer", minimum: 1}
            cells: {type: array, items: {$ref: "#/components/schemas/GridCell"}}
        - title: Packed
          type: object
          required: [rows, cols, bits]
          additionalProperties: false
          properties:
            rows: {$ref: "#/components/schemas/Integer", minimum: 1}
            cols: {$ref: "#/components/schemas/Integer", minimum: 1}
            bits:
              type: string
              contentEncoding: base64
              description: One bit a cell, row after row without padding, the first in the top bit.
        - title: Tiled
          type: object
          description: A map as Tiled saves it in JSON.
          required: [layers]
          properties:
            layers: {type: array, items: {type: object}}
    GridRows:
      type: array
      description: >-
        Rows, each a string of characters or a list of cells, and equally wide unless `ragged` is
        given. Strings that look like separated values, such as `["0 1","1 0"]`, are `invalid_grid`
        unless the legend names the separator or `input` is `json`.
      minItems: 1
      items:
        oneOf:
          - {type: string, minLength: 1}
          - {type: array, minItems: 1, items: {$ref: "#/components/schemas/GridCell"}}
    GridText:
      type: string
      description: >-
        Judge input (`N M` or `N M K`, then the rows), rows of characters, separated values, a
        Markdown table, a grid pasted from source code, a Moving AI map or a thin-walled maze.
    GridCell:
      type: [number, string, boolean, "null"]
      description: >-
        A cell value. With `"costs": "values"` it may be a fraction, and `null` or `"inf"` is solid.
    CellValue:
      type: [integer, string, boolean]
      description: A 32-bit integer or one character. `"1"`, `1`, `1.0` and `true` are one value.
      minimum: -2147483648
      maximum: 4294967295
    CellValues:
      oneOf:
        - $ref: "#/components/schemas/CellValue"
        - {type: [array, "null"], items: {$ref: "#/components/schemas/CellValue"}}

    Position:
      oneOf:
        - type: array
          description: In the order that `coords` gives.
          minItems: 2
          maxItems: 2
          items: {$ref: "#/components/schemas/Integer"}
        - $ref: "#/components/schemas/Place"
    Place:
      description: >-
        A position that is not a pair. One that says what is there may come to several cells, in
        reading order. A start must come to exactly one; as a goal, several mean the nearest; in a
        list, each expands in place.
      oneOf:
        - type: object
          required: [row, col]
          additionalProperties: false
          properties:
            row: {$ref: "#/components/schemas/Integer"}
            col: {$ref: "#/components/schemas/Integer"}
        - type: object
          required: [x, "y"]
          additionalProperties: false
          properties:
            x: {$ref: "#/components/schemas/Integer"}
            "y": {$ref: "#/components/schemas/Integer"}
        - type: object
          description: Every cell of a value, which is open unless a legend field names it.
          required: [value]
          additionalProperties: false
          properties: {value: {$ref: "#/components/schemas/CellValue"}}
        - type: object
          description: The cell of each object of that name in a Tiled map.
          required: [name]
          additionalProperties: false
          properties: {name: {type: string, minLength: 1}}
        - const: border
          description: >-
            Every open cell on the grid's edge, or in a gap of a maze's outer wall, but for the
            query's start.
        - $ref: "#/components/schemas/UntypedString"
          pattern: ^(value|name):.
    Positions:
      oneOf:
        - type: [array, "null"]
          minItems: 1
          items: {$ref: "#/components/schemas/Position"}
        - $ref: "#/components/schemas/Place"
    PositionText:
      type: string
      description: >-
        A pair such as `3,4` in the order that `coords` gives, `value:A`, `name:Spawn`, `border`,
        or a position as JSON.
    Coords:
      type: [string, "null"]
      description: The order of every position pair, in and out. It never transposes the grid.
      enum: [row_col, xy, null]
      default: row_col
    MaxBreaks:
      oneOf: [{type: [integer, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: >-
        How many walls may be broken, however large. By default a size line's K; else unlimited
        when minimising breaks; else 0 for a Moving AI map, a picture, a Tiled map, a thin-walled
        maze, a wide unit or `next`; else 1.
      minimum: 0
    MaxCost:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: Cells whose cost, as it would be written, is higher count as unreachable.
      minimum: 0
    Output:
      type: string
      description: >-
        `next` needs `goals`, makes `max_breaks` default to 0 and refuses more, and excludes
        `turn_cost` and `links`.
      enum: [cost, next]
    Limit:
      oneOf: [{type: [integer, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: How many shortcuts to list.
      minimum: 0
      default: 100
    Minimize:
      type: [string, "null"]
      description: Which comes first; the other breaks ties.
      enum: [distance, breaks, null]
      default: distance
    PathFormat:
      type: [string, "null"]
      description: >-
        Giving it implies `path`. `corners` keeps the ends, each turn and both ends of each link.
        `moves` gives letters in place of `path`, and excludes diagonals, `hex` and `links`.
        `waypoints` gives cells to join by straight lines that touch no wall, and their `length`;
        it excludes `hex`, `one_way` and `links`.
      enum: [cells, corners, moves, waypoints, null]
    UnitSize:
      oneOf: [{type: [integer, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: >-
        The unit is a square of this many cells a side, and its position is its top left cell. Above
        1 it excludes `radius`, and `max_breaks` must be 0.
      minimum: 1
      maximum: 1000
    UnitRadius:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: >-
        The unit is a disc, and stands only where no wall or solid cell's centre is this near. Above
        0, `max_breaks` must be 0.
      minimum: 0
      maximum: 1000
    TurnCost:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: >-
        Added for a right-angled turn, and in proportion for others: 0, or from 0.001 up. Adds
        `turns` to the answer.
      minimum: 0
      maximum: 1000000
    Facing:
      description: With `turn_cost`, the direction at the start. Without it the first move is free.
      oneOf: [{$ref: "#/components/schemas/Direction"}, {type: "null"}]
    Direction:
      type: string
      enum: [up, down, left, right, up_left, up_right, down_left, down_right]
    Hex:
      type: [string, "null"]
      description: >-
        Cells are hexagons, with odd or even rows shifted right (`_r`), or columns down (`_q`). It
        excludes `diagonal`, `diagonal_cost`, `size`, `radius`, `turn_cost` and `one_way`.
      enum: [odd_r, even_r, odd_q, even_q, null]
    Edits:
      type: [object, "null"]
      description: >-
        Cells to change before anything else is decided, up to 100,000 and each in one list only. A
        query's own are laid over the top level's. An edited cell costs 1 and is not one-way, a wall
        has strength 1, and markers stay.
      additionalProperties: false
      properties:
        open: {$ref: "#/components/schemas/EditedCells"}
        wall: {$ref: "#/components/schemas/EditedCells"}
        solid: {$ref: "#/components/schemas/EditedCells"}
    EditedCells:
      oneOf:
        - {type: [array, "null"], items: {$ref: "#/components/schemas/Position"}}
        - $ref: "#/components/schemas/Place"
    Link:
      type: object
      description: One step that keeps the direction faced. A wall at `to` still uses its breaks.
      required: [from, to]
      additionalProperties: false
      properties:
        from: {$ref: "#/components/schemas/Position"}
        to: {$ref: "#/components/schemas/Position"}
        cost:
          $ref: "#/components/schemas/Cost"
          description: In place of the cost of entering `to`. By default 1.
        both_ways: {$ref: "#/components/schemas/Switch"}
    Diagonal:
      type: [string, "null"]
      description: >-
        What a diagonal move needs of the two cells it passes between, as the grid gave them.
        Without it there are no diagonal moves.
      enum: [never, both_sides_open, one_side_open, always, null]
    DiagonalCost:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: Multiplies a diagonal move's cost. By default √2.
      minimum: 1
      maximum: 2
    Input:
      type: [string, "null"]
      description: The grid's format, where its content leaves that in doubt.
      enum: [judge, chars, values, map, image, maze, tiled, json, literal, null]
    Picture:
      type: string
      format: binary
      description: >-
        A PNG, PBM, PGM or PPM file. A pixel is a cell, of value 1 if it is dark and 0 if it is
        light. The default ends are the two gaps in a maze's outer wall, and there are no others.
    Threshold:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      description: >-
        For a picture only: pixels whose brightness is below this are dark. By default it is 128,
        and a picture that this might misread is refused with suggestions.
      minimum: 0
      maximum: 256
    TiledMap:
      type: string
      format: binary
      description: >-
        A map from the Tiled editor, in TMX or JSON. Its walls are those that its author marked, or
        all that is in `layer`. One with external tilesets goes in a form, together with them.
    Layer:
      oneOf: [{type: string}, {type: [array, "null"], items: {type: string}}]
      description: >-
        For a Tiled map only: the names of the layers or groups whose tiles and objects are walls.
        With a legend or terrain field, the layers whose global tile ids are the cells' values.
    Form:
      type: object
      description: >-
        The first file, whatever its part is called, is the body. Further files are the tilesets and
        templates that a Tiled map refers to, matched by base name. Any other part is read as the
        query parameter of its name, and the query string overrides it. There may be 1,000 parts.
      # Generated types would let any wrong JSON request pass as a form, if it had `properties`.
      unevaluatedProperties: {type: [string, array], items: {type: string}}
    Ragged:
      type: [string, "null"]
      description: Pads short rows on the right with open or solid cells. Without it they are refused.
      enum: [open, solid, null]
    Cost:
      oneOf: [{type: [number, "null"]}, {$ref: "#/components/schemas/Numeral"}]
      minimum: 0.001
      maximum: 1000000
    Integer:
      oneOf: [{type: integer}, {$ref: "#/components/schemas/Numeral"}]
    Switch:
      description: In a query string also `1`, `0`, or the name alone for true.
      oneOf:
        - type: [boolean, "null"]
        - $ref: "#/components/schemas/UntypedString"
          pattern: ^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[01]?)$
    Numeral:
      $ref: "#/components/schemas/UntypedString"
      description: A number in a string.
      pattern: ^ *[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)? *$
    UntypedString:
      description: >-
        Any string, spelt so that openapi-typescript makes it `never`. Validators accept `"2"` for a
        number, while TypeScript refuses `"lots"` and does not take a JSON answer for text.
      type: [string]
      oneOf: [{type: string}, {not: {type: string}}]

    SolveResponse:
      type: object
      description: >-
        A `BatchAnswer` if the request has `queries`, and otherwise a `SolveAnswer`. The fields of
        both are named here too, so that a client may read either's without a cast.
      allOf:
        - $ref: "#/components/schemas/RouteFields"
        - $ref: "#/components/schemas/SolutionFields"
      properties:
        results: {$ref: "#/components/schemas/QueryResults"}
      oneOf:
        - $ref: "#/components/schemas/SolveAnswer"
        - $ref: "#/components/schemas/BatchAnswer"
    SolveAnswer:
      type: object
      allOf:
        - $ref: "#/components/schemas/Size"
        - $ref: "#/components/schemas/Solution"
      unevaluatedProperties: false
    BatchAnswer:
      type: object
      allOf:
        - $ref: "#/components/schemas/Size"
      required: [results]
      properties:
        results: {$ref: "#/components/schemas/QueryResults"}
        reachable: {$ref: "#/components/schemas/Absent"}
      unevaluatedProperties: false
    QueryResults:
      type: array
      description: One for each query, in order.
      items: {$ref: "#/components/schemas/QueryResult"}
    QueryResult:
      type: object
      description: A `Solution`, or an `error` alone.
      allOf:
        - $ref: "#/components/schemas/RouteFields"
        - $ref: "#/components/schemas/SolutionFields"
      properties:
        error:
          $ref: "#/components/schemas/Problem"
          properties: {code: {enum: [start_blocked, out_of_bounds]}}
      oneOf:
        - $ref: "#/components/schemas/Solution"
          unevaluatedProperties: false
        - type: object
          required: [error]
          additionalProperties: false
          properties:
            error: {$ref: "#/components/schemas/Problem"}
            reachable: {$ref: "#/components/schemas/Absent"}
    Absent:
      description: Never sent. Its type lets a test of `reachable` tell a solution from the rest.
      const: false
      not: {}
    FieldAnswer:
      type: object
      description: It has what `output` asked for, row by row whatever `coords` says.
      allOf:
        - $ref: "#/components/schemas/Size"
      properties:
        origin:
          description: With `crop`, the top left cell of the rows; null if nothing is reachable.
          oneOf: [{$ref: "#/components/schemas/Pair"}, {type: "null"}]
        cost:
          $ref: "#/components/schemas/CostRows"
          description: 0 at a source or a goal. Without terrain, a cost is a number of moves.
        next:
          type: array
          description: >-
            The move to make at each cell, as on a numeric keypad: `8` is up and `3` down and right.
            `5` is a goal, and `0` has no way to one.
          items: {type: string, pattern: "^[0-9]+$"}
      unevaluatedProperties: false
    MatrixAnswer:
      type: object
      allOf:
        - $ref: "#/components/schemas/Size"
      required: [sources, goals, cost]
      properties:
        sources: {type: array, items: {$ref: "#/components/schemas/Pair"}}
        goals: {type: array, items: {$ref: "#/components/schemas/Pair"}}
        cost:
          $ref: "#/components/schemas/CostRows"
          description: A row for each source, with `/solve`'s `cost`, or else `steps`, for each goal.
      unevaluatedProperties: false
    CostRows:
      type: array
      items: {type: array, items: {type: number, minimum: -1, description: -1 if unreachable.}}
    WallsAnswer:
      type: object
      allOf:
        - $ref: "#/components/schemas/Size"
      required: [start, goal, reachable, cost, shortcut_count, shortcuts, chokepoints]
      properties:
        start: {$ref: "#/components/schemas/Pair"}
        goal:
          description: Null for a closed border.
          oneOf: [{$ref: "#/components/schemas/Pair"}, {type: "null"}]
        reachable: {type: boolean, description: Whether there is a route that breaks nothing.}
        cost: {type: number, minimum: -1, description: "Of that route, or -1. Without terrain, moves."}
        shortcut_count: {type: integer, minimum: 0}
        shortcuts:
          type: array
          description: >-
            The best `limit` of the walls through which, breaking no other, a route is strictly
            cheaper or newly possible; by cost, row and column.
          items:
            type: object
            required: [cell, cost]
            additionalProperties: false
            properties:
              cell: {$ref: "#/components/schemas/Pair"}
              cost: {type: number, minimum: 0}
        chokepoints:
          type: array
          description: >-
            Every open cell, other than the ends, that would leave no route without breaks if it were
            solid, in the route's order.
          items: {$ref: "#/components/schemas/Pair"}
      unevaluatedProperties: false
    GridAnswer:
      type: object
      allOf:
        - $ref: "#/components/schemas/Size"
      required: [input, cells, start, goals, max_breaks, notes]
      properties:
        input: {type: string, description: The format that the grid was read in.}
        cells:
          type: array
          description: A string for each row, with `.` for open, `#` for a wall and `@` for solid.
          items: {type: string, pattern: "^[.#@]+$"}
        costs:
          type: array
          description: What each cell costs to enter, row by row, if any is not 1.
          items: {type: array, items: {type: number}}
        strengths:
          type: array
          description: How many breaks each cell uses, row by row, if any uses more than 1.
          items: {type: array, items: {type: integer}}
        one_way:
          type: array
          description: Each one-way cell, and the directions in which it may be left.
          items:
            type: object
            required: [cell, directions]
            additionalProperties: false
            properties:
              cell: {$ref: "#/components/schemas/Pair"}
              directions: {type: array, items: {$ref: "#/components/schemas/Direction"}}
        thin_walls:
          type: array
          description: A digit a cell. 1 is an inner wall on its right, 2 one below it, and 3 both.
          items: {type: string, pattern: "^[0-3]+$"}
        movement:
          $ref: "#/components/schemas/MovementFields"
          description: The rules in force, whether the request or the map gave them.
          unevaluatedProperties: false
        start:
          description: Null if there is not exactly one.
          oneOf: [{$ref: "#/components/schemas/Pair"}, {type: "null"}]
        goals: {type: [array, "null"], items: {$ref: "#/components/schemas/Pair"}}
        max_breaks: {type: integer, minimum: 0}
        minimize: {type: string, enum: [breaks], description: If the request or the map asks for that.}
        path_format:
          type: string
          description: If the request or the map asks for one of these.
          enum: [corners, moves, waypoints]
        layers:
          type: array
          description: The names of a Tiled map's layers and groups, from the bottom up.
          items: {type: string}
        names:
          type: object
          description: For each name, the cells of a Tiled map's objects that have it.
          additionalProperties: {type: array, items: {$ref: "#/components/schemas/Pair"}}
        origin:
          type: array
          description: >-
            The top left cell as a Tiled map counts, in the order that `coords` gives. It is
            `[0,0]` unless the map is infinite, and then may be negative.
          minItems: 2
          maxItems: 2
          items: {type: integer}
        notes: {type: array, description: What was skipped or added., items: {type: string}}
      unevaluatedProperties: false
    MapList:
      type: object
      required: [maps]
      additionalProperties: false
      properties:
        maps:
          type: array
          items:
            type: object
            allOf:
              - $ref: "#/components/schemas/Size"
            required: [name]
            properties:
              name: {type: string}
            unevaluatedProperties: false
    Size:
      type: object
      required: [rows, cols]
      properties:
        rows: {type: integer, minimum: 1}
        cols: {type: integer, minimum: 1}
    Solution:
      type: object
      allOf:
        - $ref: "#/components/schemas/Route"
        - $ref: "#/components/schemas/SolutionFields"
      required: [start, goal, reachable]
    SolutionFields:
      type: object
      properties:
        start: {$ref: "#/components/schemas/Pair"}
        goal:
          description: The one reached; if none is, the first listed; null for a closed border.
          oneOf: [{$ref: "#/components/schemas/Pair"}, {type: "null"}]
        reachable: {type: boolean}
        tradeoff:
          type: array
          description: >-
            Each number of breaks up to `max_breaks` that gives a strictly better route than any
            smaller number, ascending.
          items:
            type: object
            required: [breaks, distance]
            additionalProperties: false
            properties:
              breaks: {type: integer, minimum: 0}
              distance: {type: integer, minimum: 1}
              cost: {type: number, minimum: 0}
        closest:
          type: object
          description: >-
            The reachable cell nearest to a goal by Manhattan distance, in a straight line with
            diagonals, or by hex distance. Ties go to the best route, then the lowest row, then the
            lowest column.
          allOf:
            - $ref: "#/components/schemas/Route"
          required: [cell]
          properties:
            cell: {$ref: "#/components/schemas/Pair"}
          unevaluatedProperties: false
    Route:
      type: object
      allOf:
        - $ref: "#/components/schemas/RouteFields"
      required: [distance, steps, breaks]
    RouteFields:
      type: object
      properties:
        distance: {type: integer, minimum: -1, description: "Cells, both ends included, or -1."}
        steps: {type: integer, minimum: -1, description: "Moves, or -1."}
        breaks: {type: integer, minimum: 0, description: How much of `max_breaks` is used.}
        cost:
          type: number
          minimum: -1
          description: On terrain only. Right to 1 part in a million, or -1. The start is free.
        turns: {type: integer, minimum: 0, description: "With `turn_cost`: changes of direction."}
        length: {type: number, minimum: -1, description: "Of the lines between waypoints, or -1."}
        moves: {type: string, pattern: "^[UDLR]*$", description: "With `path_format=moves`."}
        path: {type: array, items: {$ref: "#/components/schemas/Pair"}}
        broken:
          type: array
          description: The walls on the path, in order.
          items: {$ref: "#/components/schemas/Pair"}
    Pair:
      type: array
      description: In the order that `coords` gives.
      minItems: 2
      maxItems: 2
      items: {type: integer, minimum: 0}

    Problem:
      type: object
      required: [type, title, status, code, detail]
      additionalProperties: false
      properties:
        type: {type: string, pattern: "^urn:gridsolve:problem:", description: "`code`, as a URI."}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: Stable, for programs to act on.
          enum: [malformed_body, bad_request, unauthorized, not_found, unknown_map,
            method_not_allowed, request_timeout, body_too_large, grid_too_large, request_too_large,
            unsupported_media, unknown_field, invalid_field, invalid_grid, unknown_cell,
            out_of_bounds, start_blocked, search_too_large, answer_too_large, overloaded,
            deadline_exceeded]
        detail: {type: string, description: "What was wrong, where, and what to do."}
        pointer:
          type: string
          pattern: ^/
          description: The field at fault as a JSON pointer, even if a query parameter gave it.
        suggestions:
          type: array
          description: Ways to settle the refusal. Each is whole, and changes only what it says.
          items:
            type: object
            required: [means, options]
            additionalProperties: false
            properties:
              means: {type: string, description: A short phrase.}
              options:
                type: object
                description: Request fields to lay over those that were sent. Null removes one.
                allOf:
                  - $ref: "#/components/schemas/MapFields"
                  - $ref: "#/components/schemas/MovementFields"
                  - $ref: "#/components/schemas/EndFields"

    Info:
      type: object
      required: [version, cpu, api_key_required, limits]
      additionalProperties: false
      properties:
        version: {type: string}
        cpu: {type: string, enum: [avx2, portable]}
        api_key_required: {type: boolean}
        limits:
          type: object
          description: Sizes are in bytes and times in seconds.
          required: [max_cells, max_body, max_answer, max_queries, max_json_depth, max_json_values,
            workers, worker_memory, queue, buffer_memory, map_memory, max_connections, memory_bound,
            solve_timeout, request_timeout, idle_timeout]
          additionalProperties: false
          properties:
            max_cells: {type: integer}
            max_body: {type: integer}
            max_answer: {type: integer}
            max_queries: {type: integer}
            max_json_depth: {type: integer}
            max_json_values: {type: integer}
            workers: {type: integer}
            worker_memory: {type: integer}
            queue: {type: integer}
            buffer_memory: {type: integer}
            map_memory: {type: integer}
            max_connections: {type: integer}
            memory_bound: {type: integer}
            solve_timeout: {type: number}
            request_timeout: {type: number}
            idle_timeout: {type: number}
