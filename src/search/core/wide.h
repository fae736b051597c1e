// Costs in 128 bits, where no sum of them can overflow.
#pragma once

__extension__ typedef unsigned __int128 Wide;

#define WIDE_MAX (~(Wide)0)
