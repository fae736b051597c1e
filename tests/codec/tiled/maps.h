// Pieces of small Tiled maps, with ' for " as ask() takes them. Tiles are 10 pixels square.
#pragma once

#define MAP_AS(attributes, content) \
    "<map width='3' height='2' tilewidth='10' tileheight='10' " attributes ">" content "</map>"
#define MAP(content) MAP_AS("orientation='orthogonal'", content)
#define DATA(attributes, data) "<layer name='Walls'><data " attributes ">" data "</data></layer>"
#define LAYER(name, csv) "<layer name='" name "'><data encoding='csv'>" csv "</data></layer>"
#define FLOOR LAYER("Floor", "1,2,3,1,2,3")
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define TRUE_PROPERTY(name) "<properties><property name='" name "' value='true'/></properties>"
#define SHAPED_TILE(id) "<tile id='" id "'><objectgroup><object/></objectgroup></tile>"
#define CHUNK(x, y, csv) "<chunk x='" x "' y='" y "' width='2' height='1'>" csv "</chunk>"
#define INFINITE(attributes, chunks) MAP_AS("infinite='1' " attributes, LAYER("Walls", chunks))

#define JSON_MAP(layers, more) \
    "{'layers':[" layers "],'width':3,'height':2,'tilewidth':10,'tileheight':10" more "}"
#define JSON_FLOOR "{'name':'Floor','data':[1,2,3,1,2,3]}"

#define FILE_PART(name, content) \
    "--b\r\nContent-Disposition: form-data; name=f; filename='" name "'\r\n\r\n" content "\r\n"
#define FORM(map, files) FILE_PART("m.tmx", map) files "--b--"
