// Each section measures one thing, checks the answers and prints its tables.
#pragma once

void bench_search(void);
void bench_breaks(void);
void bench_variants(void);
void bench_paths(void);
void bench_budgets(void);
void bench_maps(void);
void bench_questions(void);
void bench_diagonal(void);
void bench_costs(void);
void bench_movement(void);
void bench_units(void);
void bench_smoothing(void);
void bench_many(void);
void bench_solvers(void);
void bench_decode(void);
void bench_pictures(void);
void bench_growth(void);
void bench_request(void);
void bench_rate(void);
void bench_named(void);
void bench_crowd(void);
void bench_memory(void);
void bench_peers(void);
