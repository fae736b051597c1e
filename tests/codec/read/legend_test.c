// What cell values mean under each combination of legend fields.
#include "codec/read/rig.h"
#include "support/test.h"

TEST(the_fields_given_decide_what_other_values_mean)
{
    static const Example examples[] = {
        {"[\"01.# @SGE\"]", "", ".#.#.@SGG"},
        {"[\"01x# @SGE\"]", "wall=0", "#..#.@SGG"},
        {"[\"01x# @SGE\"]", "open=1", "#.###@SGG"},
        {"[\"01x#\"]", "wall=", "...#"},
        {"[\"01#@S\"]", "open=1 wall=0", "#.#@S"},
        {"[\"01.\"]", "open=1 wall=0", "unknown_cell /0: is \".\""},
        {"[\"012\"]", "solid=2", ".#@"},
        {"[\"013\"]", "solid=2", "unknown_cell /0: is 3"},
        {"[\"012\"]", "solid=1 wall=0", "#@."},
        {"[\"#@SGE\"]", "open=# wall=@ wall=S open=G solid=E", ".##.@"},
        {"[[1,\"1\",1.0,true,-7]]", "wall=true solid=-7", "####@"},
        {"[\"SGSE\"]", "", "SGSG"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(costs_and_strengths_make_terrain)
{
    static const Example examples[] = {
        {"[\"0~#1\"]", "cost=~:3 cost=#:5 cost=1:2", "..(3)#(5)#(2)"},
        {"[\"0~\"]", "cost=~:3 open=0", ".#(3)"},
        {"[\"0~1\"]", "cost=~:3 open=0 wall=1", "..(3)#"},
        {"[\"S@\"]", "cost=S:2 cost=@:2", "S(2)@"},
        {"[\"012\"]", "strength=2:3", ".##[3]"},
        {"[\"02\"]", "strength=2:3 wall=2 cost=2:0.5", ".#(0.5)[3]"},
        {"{\"grid\":{\"rows\":1,\"cols\":3,\"bits\":\"QA==\"}}", "cost=0:2 strength=1:4",
         ".(2)#[4].(2)"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(values_may_be_their_own_costs)
{
    static const Example examples[] = {
        {"[[1,9,0.25,0,-3,-0.5,\"#\",\"@\",\"x\",\"S\"]]", "values", "..(9).(0.25)@@@#@.S"},
        {"[[0.001,1000000,0.30000000000000004]]", "values", ".(0.001).(1000000).(0.3)"},
        {"[[0,5,9,-1,2000000]]", "values open=0 wall=9 wall=-1 solid=2000000", "..(5)#(9)#@"},
        {"1,5;2\n3;0,5\n", "values", ".(1.5).(2)/.(3).(0.5)"},
        {"[[1,0.0009]]", "values", "invalid_grid /0/1: is 0.0009, and \"costs\""},
        {"[[1e-999]]", "values", "invalid_grid /0/0: 0.001"},
        {"[[1000001]]", "values", "invalid_grid /0/0: 1000000"},
        {"[[1e999]]", "values", "invalid_grid /0/0: 1000000"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(fields_that_contradict_each_other_are_refused)
{
    static const Example examples[] = {
        {"[\"0\"]", "wall=1 open=1.0", "invalid_field /wall: 1 is in both \"open\" and \"wall\""},
        {"[\"0\"]", "solid=é wall=7 open=3 wall=é", "invalid_field /solid: \"é\" is in both"},
        {"[\"0\"]", "open=2 strength=2:3", "invalid_field /strengths: both"},
        {"[\"0\"]", "cost=1:2 cost=true:2", "invalid_field /costs: twice"},
        {"[\"01\"]", "wall=1 wall=true", ".#"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i]);
}

TEST(a_grid_has_grounds_and_solids_only_if_it_needs_them)
{
    ReadRig rig;
    read_rig_open(&rig, "cost=~:3 cost=0:1 strength=1:1 solid=2");
    ck_assert(read_rig_run(&rig, bytes_of("[\"0110\"]")));
    ck_assert_ptr_null(rig.reading.grid.ground_of);
    ck_assert_ptr_null(rig.reading.grid.solids);
    ck_assert_uint_eq(rig.arena.scratch, 0);
    read_rig_close(&rig);
}

TEST(the_cells_of_sought_values_are_listed_in_reading_order)
{
    const SoughtValue sought[] = {{VALUE_CHARACTER + 'B', true},
                                  {VALUE_CHARACTER + '#', false},
                                  {VALUE_CHARACTER + 'Z', true},
                                  {VALUE_CHARACTER + 'B', true},
                                  {1, true},
                                  {2, true}};
    ReadRig rig;
    read_rig_open(&rig, "solid=2");
    rig.options.legend.sought = sought;
    rig.options.legend.sought_count = COUNT_OF(sought);
    ck_assert(read_rig_run(&rig, bytes_of("..#B..\n.B.1.2\n")));
    const CellList *found = rig.reading.sought;
    const Grid *grid = &rig.reading.grid;
    for (size_t i = 0; i < 4; i += 3) {
        ck_assert_uint_eq(found[i].count, 2);
        ck_assert(cell_equal(found[i].cells[0], (Cell){0, 3}));
        ck_assert(cell_equal(found[i].cells[1], (Cell){1, 1}));
    }
    ck_assert_uint_eq(found[2].count, 0);
    ck_assert_int_eq(grid_kind(grid, found[0].cells[0]), CELL_OPEN);
    ck_assert_int_eq(grid_kind(grid, found[1].cells[0]), CELL_WALL);
    ck_assert_int_eq(grid_kind(grid, found[4].cells[0]), CELL_OPEN);
    ck_assert_int_eq(grid_kind(grid, found[5].cells[0]), CELL_SOLID);
    read_rig_close(&rig);
}

TEST(two_unknown_values_are_offered_as_wall_and_floor)
{
    expect((Example){"XO\nOO\n", "", "unknown_cell: -> {\"open\":[\"O\"],\"wall\":[\"X\"]}"});
    expect((Example){"-1,5\n-1,-1\n", "", "unknown_cell: -> {\"open\":[-1],\"wall\":[5]}"});
}
