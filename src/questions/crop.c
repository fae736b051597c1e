#include "questions/crop.h"

Status field_crop(Field field, Meter *meter, Box *box)
{
    Box whole = *box;
    *box = (Box){{INT32_MAX, INT32_MAX}, {-1, -1}};
    for (int32_t row = whole.first.row; row <= whole.last.row; row++) {
        Cell left = {row, whole.first.col}, right = {row, whole.last.col};
        while (left.col <= right.col && field_cost(field, left) < 0)
            left.col++;
        while (left.col < right.col && field_cost(field, right) < 0)
            right.col--;
        if (left.col <= right.col)
            *box = box_including(box_including(*box, left), right);
        TRY(meter_spend(meter, 1 + (uint64_t)(whole.last.col - right.col + left.col) / 4));
    }
    return STATUS_OK;
}
