// What a Tiled map's layers, tiles and objects come to.
#include "codec/ask.h"
#include "codec/tiled/maps.h"
#include "support/test.h"

#define SOLID_FIRST "<tileset><tile id='0'>" TRUE_PROPERTY("solid") "</tile></tileset>"
#define TOP LAYER("Top", "0,7,0,0,0,7")
#define SPARSE LAYER("Floor", "1,0,1,1,1,0") LAYER("Walls", "0,0,5,0,0,0")
#define NAMED(attributes, shape) OBJECTS("O", "<object name='A' " attributes ">" shape "</object>")
#define HEXAGONS(axis, index) \
    "orientation='hexagonal' hexsidelength='4' staggeraxis='" axis "' staggerindex='" index "'"

static const Example readings[] = {
    // The author's marks
    {"/grid", MAP(FLOOR LAYER("COLLISIONS", "0,0,1,0,0,0")), "['..#','...']"},
    {"/grid", MAP(LAYER("Wallpaper", "1,0,0,0,0,0") LAYER("obstacle", "0,1,0,0,0,0")),
     "['.#.','...']"},
    {"/grid", MAP(FLOOR "<group>" TRUE_PROPERTY("ge_collide") "<group>" TOP "</group></group>"),
     "['.#.','..#']"},
    {"/grid", MAP("<tileset firstgid='1'>" SHAPED_TILE("1") "</tileset>" FLOOR), "['.#.','.#.']"},
    {"/grid",
     MAP("<tileset firstgid='1'>" SHAPED_TILE("1") "</tileset>" FLOOR LAYER("Walls",
                                                                            "1,0,0,0,0,0")),
     "['#..','...']"},
    {"/grid",
     MAP("<tileset firstgid='1'>" SHAPED_TILE("0")
             SHAPED_TILE("2") "</tileset><tileset firstgid='3'/>" FLOOR),
     "['#..','#..']"},
    {"/grid",
     JSON_MAP(
         JSON_FLOOR,
         ",'tilesets':[{'firstgid':1,'tileproperties':{'2':{'collides':true},'1':{'collides':false}"
         "},'tiles':{'2':{'objectgroup':{'objects':[{}]}},'1':{'objectgroup':{'objects':[{}]}}}}]"),
     "['..#','..#']"},
    {"/grid", "\n <?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" MAP(SPARSE),
     "['..#','...']"},

    // Layers that the request names, and legends
    {"/grid?layer=Top", MAP(SOLID_FIRST SPARSE TOP), "['.#.','..#']"},
    {"/grid?layer=Top&layer=Walls", MAP(SPARSE TOP), "['.##','..#']"},
    {"/grid?layer=G", MAP(FLOOR "<group name='G'>" TOP "</group>"), "['.#.','..#']"},
    {"/grid?layer=[]", MAP(SPARSE), "['...','...']"},
    {"/grid?layer=Top", MAP("<tileset source='t.tsx'/>" TOP), "t.tsx\\' was not found"},
    {"/grid?layer=Top&layer=Floor&wall=2&solid=7", MAP(FLOOR TOP), "['.@.','.#@']"},
    {"/grid?layer=Top&wall=0", MAP(FLOOR TOP), "['#.#','##.']"},
    {"/solve?layer=Floor&wall=[]&costs={'2':5}", MAP(FLOOR), "'cost':7"},
    {"/grid?layer=Floor&goals=value:2", MAP(FLOOR),
     "['#.#','#.#'],'start':[0,0],'goals':[[0,1],[1,1]]"},
    {"/grid?goals=value:7", MAP(SPARSE TOP), "'goals':[[0,1],[1,2]]"},
    {"/grid",
     "{'grid':'<map width=\\'2\\' height=\\'1\\'><layer "
     "name=\\'L\\'><data>0,1</data></layer></map>','layer':'L'}",
     "['.#']"},

    // Void
    {"/grid?trim", MAP(SPARSE), "['.@#','..@']"},
    {"/grid", MAP_AS("orientation='isometric'", SPARSE), "['.@#','..@']"},
    {"/grid", "```xml\n" MAP(LAYER("Walls", "0,1,0,0,0,0")) "\n```\n", "['.#.','...']"},
    {"/grid?input=tiled&layer=Floor", "```\n" JSON_MAP(JSON_FLOOR, "") "\n```", "['###','###']"},
    {"/grid", "{'grid':" JSON_MAP(JSON_FLOOR, "") ",'layer':'Floor','wall':2}", "['.#.','.#.']"},
    {"/grid?trim=false", MAP_AS(HEXAGONS("y", "odd"), SPARSE), "['..#','...']"},
    {"/grid?coords=xy", INFINITE("", CHUNK("-3", "5", "0,1") CHUNK("0", "6", "1,0")),
     "'origin':[-2,5]"},

    // Objects as walls
    {"/grid", MAP(OBJECTS("Walls", "<object x='5' y='0' width='20' height='14'/>")),
     "['##.','...']"},
    {"/grid",
     MAP(OBJECTS("Walls", "<object x='-99' y='10' width='999' height='99'/><object x='99' "
                          "width='9' height='9'/><object/>")),
     "['...','###']"},
    {"/grid", MAP(OBJECTS("Walls", "<object x='30' width='20' height='10' rotation='90'/>")),
     "['..#','..#']"},
    {"/grid", MAP(OBJECTS("Walls", "<object gid='1' x='10' y='10'/>")), "['.#.','...']"},
    {"/grid",
     MAP("<tileset objectalignment='topright'/>" OBJECTS("Walls",
                                                         "<object gid='1' x='10' y='10'/>")),
     "['...','#..']"},
    {"/grid?layer=O&solid=4",
     MAP(OBJECTS("O", "<object gid='4' y='10'/><object x='20' width='9' height='9'/>")),
     "['@.#','...']"},
    {"/grid?trim=false",
     MAP_AS(HEXAGONS("y", "odd"), OBJECTS("Walls", "<object x='8' width='10' height='20'/>")),
     "['.#.','#..']"},

    // Objects as positions
    {"/solve?start=name:A&goal=0,0",
     MAP(SPARSE NAMED("x='2' y='2' width='20' height='20'", "<ellipse/>")), "'start':[1,1]"},
    {"/grid", MAP(SPARSE NAMED("x='25' y='15'", "") NAMED("x='1'", "") NAMED("x='-1'", "")),
     "'names':{'A':[[1,2],[0,0]]}"},
    {"/grid", MAP(SPARSE NAMED("x='30'", "")), "off the grid, such as \\'A\\'"},
    {"/grid", MAP(SPARSE NAMED("x='20'", "<polygon points='0,0 -10,30 -2.5,4'/>")), "'A':[[1,1]]"},
    {"/grid?layer=[]",
     JSON_MAP("{'objects':[{'name':'\\u00e9\\'<','x':20,'gid':null,'polyline':[{'x':0,'y':0},{'x':-"
              "10,'y':30}]}]}",
              ""),
     "'é\\'<':[[1,1]]"},
    {"/grid",
     "<map orientation='isometric' width='3' height='2' tilewidth='20' tileheight='10'>" SPARSE
         NAMED("x='25' y='5'", "") NAMED("gid='1' x='20' y='20'", "") "</map>",
     "'A':[[0,2],[1,1]]"},
    {"/grid",
     "<map orientation='isometric' width='3' height='2' tilewidth='20' tileheight='10'>" FLOOR
         OBJECTS("Walls", "<object x='12' y='2' width='16' height='6'/>") "</map>",
     "['.##','...']"},
    {"/grid",
     MAP_AS("infinite='1'", LAYER("Empty", "\n") LAYER("Walls", CHUNK("0", "0", "0,1"))
                                LAYER("Floor", CHUNK("0", "0", "1,1"))),
     "['.#']"},
    {"/grid", MAP_AS(HEXAGONS("y", "odd"), SPARSE NAMED("x='12' y='12'", "")), "'A':[[1,0]]"},
    {"/grid", MAP_AS(HEXAGONS("x", "even"), SPARSE NAMED("x='5' y='13'", "")), "'A':[[0,0]]"},

    // Other files
    {"/grid",
     FORM(MAP("<tileset firstgid='1'/><tileset firstgid='9' objectalignment='topleft'/>" SPARSE
                  OBJECTS("O", "<object template='t/a.tx' x='0' y='20'/><object template='t/a.tx' "
                               "name='B' x='10' y='10'/>")),
          FILE_PART("a.tx",
                    "<template><object name='A' gid='1' width='10' height='10'/></template>")),
     "'A':[[1,0]],'B':[[0,1]]"},
    {"/grid",
     FORM(MAP("<tileset/><tileset firstgid='9' source='s.tsx'/>" SPARSE OBJECTS(
              "O", "<object template='a.tj'/>")),
          FILE_PART("a.tj", "{'object':{'name':'A','gid':1},'tileset':{'firstgid':1,'source':'../"
                            "s.tsx'},'type':'template'}")
              FILE_PART("s.tsx", "<tileset objectalignment='topleft'/>")),
     "'A':[[0,0]]"},
    {"/grid", MAP(SPARSE NAMED("template='a.tx'", "")),
     "'names':{},'origin':[0,0],'notes':['The template"},
    {"/grid",
     FORM(MAP("<tileset source='é.tsx'/>" FLOOR),
          FILE_PART("C:\\sets\\%C3%A9.tsx", SOLID_FIRST) FILE_PART("tiles.png", "\x89PNG")),
     "['#..','#..']"},
    {"/grid",
     FORM(MAP("<tileset source='a/t.tsx'/><tileset firstgid='2' source='b/t.tsx'/>" FLOOR),
          FILE_PART("b/t.tsx", SOLID_FIRST) FILE_PART("a/t.tsx", "<tileset/>")),
     "['.#.','.#.']"},
};

TEST_EACH(a_map_means_what_its_author_drew, COUNT_OF(readings))
{
    expect_example(readings[round]);
}

// Any other layout than the map's own is refused.
static const struct {
    const char *target, *body;
} layouts[] = {
    {"/solve?layer=[]&hex=odd_r", MAP_AS(HEXAGONS("y", "odd"), FLOOR)},
    {"/solve?layer=[]&hex=even_q", MAP_AS(HEXAGONS("x", "even"), FLOOR)},
    {"/solve?layer=[]&hex=even_r", INFINITE(HEXAGONS("y", "odd"), CHUNK("2", "-1", "1,1"))},
    {"/solve?layer=[]&hex=odd_q", INFINITE(HEXAGONS("x", "odd"), CHUNK("2", "-1", "1,1"))},
    {"/solve?layer=[]&hex=odd_q", INFINITE(HEXAGONS("x", "even"), CHUNK("2", "0", "0,1"))},
};

TEST_EACH(hexagons_are_laid_out_as_in_the_cropped_box, COUNT_OF(layouts))
{
    const char *body = layouts[round].body;
    expect_answer_has(ask_under((Conditions){0}, layouts[round].target, body), "'reachable':true");
    expect_problem(
        ask_under((Conditions){0},
                  round == 2 ? "/solve?layer=[]&hex=odd_r" : "/solve?layer=[]&hex=even_r", body),
        PROBLEM_INVALID_FIELD, "/hex", "another layout");
}
