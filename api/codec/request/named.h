// A request that names a map in place of sending a grid. It is answered as if the map's file had
// been sent, with the request's fields laid over the map's options.
//
// The options are a layer below the body and the query string, and are read again for each request.
// Those that may be long, the legend and the links, are taken from the map ready-made.
#pragma once

#include "codec/request/named_map.h"

// Whether the field decides what a map's cells are, and so is settled once the map is loaded.
bool field_is_fixed_by_map(FieldId field);

// The fields of a lower layer that these replace: themselves, and other ways to say the same.
FieldSet fields_replaced_by(FieldSet fields, JobKind kind);

// Finds the map that `given` names, and refuses a grid or a field that the map has fixed.
bool named_find(const Job *job, const Body *body, const Given *given, const NamedMap **map);

// Fills `defaults` with the map's options that suit this kind of job, and that `given` leaves open.
void named_defaults(const NamedMap *map, JobKind kind, const Given *given, Given *defaults);

// Gives a request the map's links and legend, which are not read again. Call it once the request's
// own movement has been read.
void named_inherit(Request *request);

// Rewords a problem's advice for a named map, whose options a request cannot all change.
void named_explain(const Request *request, Problem *problem);
