// Compiled and never run: what the generated types must accept, give and refuse.

import createClient from "openapi-fetch";
import type { components, paths } from "./gridsolve.js";

type Schemas = components["schemas"];
type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;

/** `typeOf(x).is<T>(true)` compiles only if x is exactly a T, so not if it is `any` or `never`. */
declare function typeOf<A>(value: A): { is<B>(same: Same<A, B>): void };

const api = createClient<paths>();
const grid = ["S#G"];

export async function solveAnswers() {
  const { data, error } = await api.POST("/solve", { body: { grid } });
  if (error) return;
  typeOf(data.distance).is<number | undefined>(true);
  if (data.reachable) typeOf(data.distance).is<number>(true);
  for (const result of data.results ?? []) {
    typeOf(result.error?.detail).is<string | undefined>(true);
    if (result.reachable) typeOf(result.distance).is<number>(true);
  }
  if (!("results" in data)) {
    typeOf(data.distance).is<number>(true);
    typeOf(data.reachable).is<boolean>(true);
    typeOf(data.path).is<number[][] | undefined>(true);
    typeOf(data.closest?.cell).is<number[] | undefined>(true);
    data satisfies Schemas["SolveAnswer"];
    ({ grid, start: data.start, goal: data.goal }) satisfies Schemas["SolveRequest"];
  }
}

export async function otherAnswers() {
  const body = { grid };
  const field = (await api.POST("/field", { body })).data!;
  typeOf(field.cost).is<number[][] | undefined>(true);
  typeOf(field.next).is<string[] | undefined>(true);
  typeOf((await api.POST("/matrix", { body })).data!.cost).is<number[][]>(true);
  typeOf((await api.POST("/walls", { body })).data!.shortcuts[0].cost).is<number>(true);
  const read = (await api.POST("/grid", { body })).data!;
  typeOf(read.names?.Spawn).is<number[][] | undefined>(true);
  typeOf(read.movement?.size).is<number | null | undefined>(true);
  ({ grid: read.cells, goals: read.goals, ...read.movement }) satisfies Schemas["SolveRequest"];

  typeOf((await api.GET("/maps")).data!.maps[0].name).is<string>(true);
  const town = await api.GET("/maps/{name}", { params: { path: { name: "town" } } });
  typeOf(town.data!.cells).is<string[]>(true);
  const route = await api.GET("/solve", { params: { query: { map: "town", max_breaks: 1 } } });
  typeOf(route.data!.distance).is<number | undefined>(true);
  typeOf((await api.GET("/info")).data!.limits.max_cells).is<number>(true);
  const query = { format: "svg" } as const;
  const svg = await api.POST("/solve", { body, params: { query }, parseAs: "text" });
  typeOf(svg.data!).is<string>(true);
}

export async function problems() {
  const error = (await api.POST("/solve", { body: { grid } })).error!;
  const { options } = error.suggestions![0];
  typeOf(options.trim).is<boolean | null | undefined>(true);
  ({ grid, ...options }) satisfies Schemas["SolveRequest"] & Schemas["FieldRequest"];
  // @ts-expect-error: no such code
  return error.code === "unknown_cells";
}

export const rightRequests: Schemas["SolveRequest"][] = [
  { grid: [[0, 1]], wall: 0, open: [1, "x"], max_breaks: null },
  { grid: { rows: 1, cols: 2, bits: "QA==" }, coords: "xy", start: { x: 0, y: 0 } },
  { grid, goals: ["border", { value: "G" }, { name: "Exit" }, [0, 1]], edits: { wall: [[0, 1]] } },
  { grid, costs: { "~": 3 }, strengths: { "#": 2 }, one_way: { ">": "right", v: ["down"] } },
  { map: "town", links: [{ from: [0, 0], to: [0, 2] }], queries: [{ facing: "up" }] },
];

export const wrongRequests: Schemas["SolveRequest"][] = [
  // @ts-expect-error: no such field
  { grid, maxBreaks: 1 },
  // @ts-expect-error: a field of /field
  { grid, sources: [[0, 0]] },
  // @ts-expect-error: a query has no legend
  { grid, queries: [{ wall: 0 }] },
];

// A body may be of any of a route's media types, so these show that none lets a wrong one through.
export function wrongCalls() {
  // @ts-expect-error: not a number
  api.POST("/solve", { body: { grid, max_breaks: "lots" } });
  // @ts-expect-error: not a number, in a body that is all strings
  api.POST("/solve", { body: { grid: "010", max_breaks: "lots" } });
  // @ts-expect-error: not a boolean
  api.POST("/solve", { body: { grid, path: "yes" } });
  // @ts-expect-error: no such rule
  api.POST("/solve", { body: { grid, diagonal: "sometimes" } });
  // @ts-expect-error: a pair as text is for a query string
  api.POST("/solve", { body: { grid, start: "0,0" } });
  // @ts-expect-error: half a position
  api.POST("/solve", { body: { grid, start: { row: 0 } } });
  // @ts-expect-error: not a cost
  api.POST("/solve", { body: { grid, costs: { "~": "dear" } } });
  // @ts-expect-error: a link has two ends
  api.POST("/solve", { body: { grid, links: [{ from: [0, 0] }] } });
  // @ts-expect-error: not a number, in a query
  api.POST("/solve", { body: { grid, queries: [{ max_breaks: "lots" }] } });
  // @ts-expect-error: no such output
  api.POST("/field", { body: { grid, output: ["arrows"] } });
  // @ts-expect-error: one pair is not a list of them
  api.POST("/matrix", { body: { grid, sources: [0, 0] } });
  // @ts-expect-error: not a number
  api.POST("/walls", { body: { map: "town", limit: "all" } });
  // @ts-expect-error: not a grid
  api.POST("/grid", { body: { grid: 5 } });
  // @ts-expect-error: a GET needs a map
  api.GET("/solve", { params: { query: { start: "0,0" } } });
  // @ts-expect-error: not a number, in a query string
  api.GET("/solve", { params: { query: { map: "town", max_breaks: "lots" } } });
}
