// Giving `wall` or `open` takes away the default legend, and giving one alone decides "everything
// else". So a suggestion spells out the values whose meaning would otherwise change.
#include "codec/formats/legend_advice.h"

#include "codec/phrase.h"
#include "codec/read/cell.h"

static const struct {
    const char *name;
    RuleKind rule;
    const char *one, *several;
} fields[] = {
    [CELL_OPEN] = {"open", RULE_OPEN, "is open", "are open"},
    [CELL_WALL] = {"wall", RULE_WALL, "is a wall", "are walls"},
    [CELL_SOLID] = {"solid", RULE_SOLID, "is solid", "are solid"},
};

typedef struct {
    Reader *failed;
    const Legend *legend;
    const Census *census;
    const Wording *first;
} Case;

static void add_value(Phrase *list, CellValue value)
{
    phrase_add(list, "%s%s", list->length ? "," : "", cell_value_text(value).text);
}

// The values that are of this kind now: those given, and the grid's own from the default legend.
// With `by_terrain`, also those that are open only because another field mentions them.
static Phrase list_known(const Case *facts, CellKind kind, bool by_terrain)
{
    const Legend *legend = facts->legend;
    Phrase list = {0};
    for (size_t i = 0; i < legend->entry_count; i++) {
        const LegendEntry *entry = &legend->entries[i];
        if (entry->kind ? entry->kind->kind == fields[kind].rule
                        : by_terrain && legend_opens(legend, entry->value) &&
                              !value_is_one_of(entry->value, MARKER_CHARACTERS))
            add_value(&list, entry->value);
    }
    if (legend_is_customised(legend) || kind == CELL_SOLID)
        return list;
    for (const char *at = legend_defaults(legend); *at; at++) {
        CellValue value = value_of_character((uint8_t)*at);
        Meaning meaning;
        if ((!facts->census->is_whole || ascii_set_has(facts->census->known, *at)) &&
            !legend_names_kind(legend, value) &&
            legend_explain(legend, value, &meaning) == VERDICT_OK && meaning.kind == kind)
            add_value(&list, value);
    }
    return list;
}

static void offer(const Case *facts, const Phrase *means, const Phrase *options)
{
    Wording whole = *facts->first;
    phrase_add(&whole.means, "%s%s", whole.means.length ? ", and " : "", means->text);
    phrase_add(&whole.json, "%s%s%s", whole.json.length ? "," : "", options->text,
               facts->census->needs_header ? ",\"header\":true" : "");
    if (!phrase_is_full(&whole.json))
        suggest_in_words(facts->failed->problem, whole.means.text, whole.json.text,
                         whole.json.text);
}

static void add_field(Phrase *options, const Case *facts, CellKind field, CellKind kind)
{
    Phrase list = list_known(facts, field, false);
    for (size_t i = 0; field == kind && i < facts->census->count; i++)
        add_value(&list, facts->census->values[i]);
    phrase_add(options, "%s\"%s\":[%s]", options->length ? "," : "", fields[field].name, list.text);
}

// Names each refused value. False if they, or the lists that they join, are too many.
static bool offer_each(const Case *facts, CellKind kind)
{
    const Census *census = facts->census;
    Phrase means = {0}, options = {0};
    for (size_t i = 0; i < census->count; i++) {
        const char *joint = i == 0 ? "" : i + 1 < census->count ? ", " : " and ";
        phrase_add(&means, "%s%s", joint, cell_value_text(census->values[i]).text);
    }
    phrase_add(&means, " %s", census->count == 1 ? fields[kind].one : fields[kind].several);

    bool replaces_defaults = !legend_is_customised(facts->legend) && kind != CELL_SOLID;
    if (kind == CELL_OPEN || (replaces_defaults && !facts->census->is_whole))
        add_field(&options, facts, CELL_OPEN, kind);
    if (kind == CELL_WALL || replaces_defaults)
        add_field(&options, facts, CELL_WALL, kind);
    if (kind == CELL_SOLID)
        add_field(&options, facts, CELL_SOLID, kind);
    if (census->has_more || phrase_is_full(&options))
        return false;
    offer(facts, &means, &options);
    return true;
}

// A grid drawn in two unknown values, such as X and O, is hardly all walls or all open.
static void offer_one_of_each(const Case *facts, size_t wall)
{
    const CellValue *values = facts->census->values;
    Phrase means = {0}, options = {0};
    phrase_add(&means, "%s is a wall and %s is open", cell_value_text(values[wall]).text,
               cell_value_text(values[!wall]).text);
    for (CellKind kind = CELL_OPEN; kind <= CELL_WALL; kind++) {
        Phrase list = list_known(facts, kind, false);
        add_value(&list, values[kind == CELL_WALL ? wall : !wall]);
        phrase_add(&options, "%s\"%s\":[%s]", options.length ? "," : "", fields[kind].name,
                   list.text);
    }
    if (!phrase_is_full(&options))
        offer(facts, &means, &options);
}

// Whether the field keeps a character from the meaning that it has in every legend.
static bool overrides_a_default(const Legend *legend, CellKind kind)
{
    for (size_t i = 0; i < legend->entry_count; i++) {
        const LegendEntry *entry = &legend->entries[i];
        if (entry->kind && entry->kind->kind == fields[kind].rule &&
            value_is_one_of(entry->value, kind == CELL_WALL ? MARKER_CHARACTERS "@" : "#@"))
            return true;
    }
    return false;
}

// Gives the other kind's field alone, so that everything else is of this kind.
static void offer_the_rest(const Case *facts, CellKind kind)
{
    CellKind other = kind == CELL_WALL ? CELL_OPEN : CELL_WALL;
    Phrase means = {0}, options = {0};
    phrase_add(&means, "all unknown values %s", fields[kind].several);
    phrase_add(&options, "\"%s\":[%s]", fields[other].name,
               list_known(facts, other, other == CELL_OPEN).text);
    if (phrase_is_full(&options))
        options = (Phrase){0}; // so long a list was given, and stands
    if (legend_is_customised(facts->legend))
        phrase_add(&options, "%s\"%s\":null", options.length ? "," : "", fields[kind].name);
    if (options.length && !overrides_a_default(facts->legend, kind))
        offer(facts, &means, &options);
}

// In a tile map whose solid tiles have been named, 1 is just another tile.
static void offer_no_walls(const Case *facts)
{
    const Legend *legend = facts->legend;
    Phrase means = {0}, options = {0};
    phrase_add(&means, "1 is open too, like every value but the solid ones");
    phrase_add(&options, "\"wall\":[]");
    if (!legend_is_customised(legend) && !legend->moving_ai &&
        list_known(facts, CELL_SOLID, false).length && ascii_set_has(facts->census->known, '1') &&
        !legend_names(legend, 1))
        offer(facts, &means, &options);
}

void list_unknown(Reader *failed, const Census *census)
{
    if (census->count == 0 || failed->refused_value != VERDICT_UNKNOWN_VALUE)
        return;
    Phrase list = {0};
    for (size_t i = 0; i < census->count; i++)
        phrase_add(&list, "%s%s (%zu cell%s)", i ? ", " : "",
                   cell_value_text(census->values[i]).text, census->cells[i],
                   census->cells[i] == 1 ? "" : "s");
    problem_add(failed->problem, "Unknown: %s%s.", list.text, census->has_more ? " and more" : "");
}

void advise_on_legend(Reader *failed, const Census *census, const Wording *first)
{
    Case facts = {failed, &failed->legend, census, first};
    if (census->count == 0)
        return;
    if (value_is_number(census->values[0]) && facts.legend->fields.values_are_costs) {
        // Every number is known, so this one is out of range.
        if (!census->has_nameless)
            offer_each(&facts, CELL_SOLID);
        return;
    }
    if (!offer_each(&facts, CELL_WALL))
        offer_the_rest(&facts, CELL_WALL);
    if (!offer_each(&facts, CELL_OPEN))
        offer_the_rest(&facts, CELL_OPEN);
    offer_no_walls(&facts);
    bool is_two_tone = census->count == 2 && !census->has_more && census->is_whole &&
                       !ascii_set_has(census->known, '#') && !ascii_set_has(census->known, '1');
    for (size_t wall = 0; is_two_tone && !first->means.length && wall < 2; wall++)
        offer_one_of_each(&facts, wall);
}
