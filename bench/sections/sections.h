// Each section measures one thing, checks the answers and prints its tables.
#pragma once

void bench_search(void);
void bench_breaks(void);
void bench_variants(void);
void bench_paths(void);
void bench_budgets(void);
