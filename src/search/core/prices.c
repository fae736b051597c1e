#include "search/core/prices.h"

#include <math.h>

static const Ground PLAIN_GROUNDS[] = {{.cost = 1}, {.cost = 1, .strength = 1}};
static const Survey PLAIN_SURVEY = {
    .grounds = PLAIN_GROUNDS, .unit = COST_ONE, .cheapest = 1, .dearest = 1, .strongest = 1};

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static Survey survey_grounds(const Grid *grid, Ground *divided)
{
    Survey survey = {.grounds = divided, .unit = COST_ONE, .cheapest = UINT64_MAX, .strongest = 1};
    for (size_t i = 0; i < grid->ground_count; i++)
        survey.unit = common_divisor(grid->grounds[i].cost, survey.unit);
    for (size_t i = 0; i < grid->ground_count; i++) {
        Ground ground = grid->grounds[i];
        divided[i] = (Ground){ground.cost / survey.unit, ground.strength};
        survey.cheapest = MIN(survey.cheapest, divided[i].cost);
        survey.dearest = MAX(survey.dearest, divided[i].cost);
        survey.strongest = MAX(survey.strongest, ground.strength);
        *(ground.strength ? &survey.wall_costs : &survey.open_costs) |= ground.cost != COST_ONE;
    }
    return survey;
}

Status survey_provide(Searcher *searcher, const Survey **survey)
{
    const Grid *grid = searcher->grid;
    if (grid->ground_of && !searcher->layouts.survey) {
        TRY(meter_spend(searcher->meter, 8 * grid->ground_count));
        Survey *kept = ARENA_KEEP(searcher->arena, Survey, 1);
        Ground *divided = ARENA_KEEP(searcher->arena, Ground, grid->ground_count);
        if (!kept || !divided)
            return STATUS_OUT_OF_MEMORY;
        *kept = survey_grounds(grid, divided);
        searcher->layouts.survey = kept;
    }
    *survey = grid->ground_of ? searcher->layouts.survey : &PLAIN_SURVEY;
    return STATUS_OK;
}

// The unit is found among doubled costs, since an eighth of a turn costs half of `turn_cost`.
static Prices prices_make(const Survey *survey, Movement movement, bool edited)
{
    uint64_t one = COST_ONE / survey->unit, dearest = MAX(survey->dearest, one);
    uint64_t unit = common_divisor(movement.turn_cost, 2 * survey->unit);
    for (size_t i = 0; i < movement.links.count; i++)
        unit = common_divisor(2 * movement.links.links[i].cost, unit);

    double ratio = movement.hex ? 1 : movement.diagonal ? movement.diagonal_cost : 2;
    uint64_t diagonal = (uint64_t)llround(ratio * COST_ONE);
    uint64_t divisor = common_divisor(COST_ONE, diagonal), straight = COST_ONE / divisor;
    uint64_t per_ground = 2 * survey->unit / unit, units_in_one = 2 * COST_ONE / unit * straight;
    Prices prices = {
        .survey = survey,
        .straight = per_ground * straight,
        .diagonal = per_ground * (diagonal / divisor),
        .eighth_turn = (Wide)(movement.turn_cost / unit) * straight,
        .link_unit = unit,
        .link_factor = straight,
        .cheapest_ground = edited ? MIN(survey->cheapest, one) : survey->cheapest,
        .units_in_one = (double)units_in_one,
    };
    prices.cheapest_step = (Wide)prices.cheapest_ground * prices.straight;
    prices.dearest_step = MAX((Wide)dearest * prices.diagonal, 2 * prices.eighth_turn);
    if (prices.eighth_turn)
        prices.cheapest_step = MIN(prices.cheapest_step, prices.eighth_turn);
    for (size_t i = 0; i < movement.links.count; i++) {
        Wide link = price_of_link(&prices, &movement.links.links[i]);
        prices.cheapest_step = MIN(prices.cheapest_step, link);
        prices.dearest_step = MAX(prices.dearest_step, link);
    }
    return prices;
}

Prices plain_prices(Movement movement)
{
    Movement plain = {.diagonal = movement.diagonal, .diagonal_cost = movement.diagonal_cost};
    return prices_make(&PLAIN_SURVEY, plain, false);
}

Status prices_provide(Searcher *searcher, const Prices **prices)
{
    if (!searcher->layouts.prices) {
        const Survey *survey;
        TRY(survey_provide(searcher, &survey));
        TRY(meter_spend(searcher->meter, 8 * searcher->movement.links.count));
        Prices *kept = ARENA_KEEP(searcher->arena, Prices, 1);
        if (!kept)
            return STATUS_OUT_OF_MEMORY;
        *kept = prices_make(survey, searcher->movement, searcher->grid->edits);
        searcher->layouts.prices = kept;
    }
    *prices = searcher->layouts.prices;
    return STATUS_OK;
}
