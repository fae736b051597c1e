#include "codec/formats/picture/threshold.h"

#include "codec/phrase.h"

// A grey in this range might be wall or floor. Soft edges have many, each in few pixels.
enum { DARKEST_GREY = 64, LIGHTEST_GREY = 223, MOST_GREY_PERCENT = 2 };

// What ROS writes for space that a robot has not seen. However little there is, it is no floor.
enum { UNKNOWN_SPACE = 205 };

static bool suggest_threshold(Problem *problem, const char *means, int level, int threshold)
{
    Phrase phrase = {0};
    phrase_add(&phrase, "brightness %d %s", level, means);
    return suggest(problem, phrase.text, "{\"threshold\":%d}", threshold);
}

// The level with the most pixels from `first` to `last`, leaving out `but`; -1 if none has any.
static int commonest(const Pixels *pixels, int first, int last, int but)
{
    int best = -1;
    for (int level = first; level <= last; level++)
        if (level != but && pixels->at_level[level] > (best < 0 ? 0 : pixels->at_level[best]))
            best = level;
    return best;
}

static bool refuse_grey(Reader *reader, int level, double percent)
{
    Problem *problem = reader->problem;
    fail_at(problem, PROBLEM_INVALID_GRID, reader->root,
            "Brightness %d of 255 covers %.1f%% of the picture, and might be wall or floor: a "
            "robot's map marks unknown space so. Give \"threshold\": pixels below it are dark.",
            level, percent);
    suggest_threshold(problem, "is dark, like black", level, MAX(level + 1, DEFAULT_THRESHOLD));
    return suggest_threshold(problem, "is light, like white", level, MIN(level, DEFAULT_THRESHOLD));
}

// The walls and the floor are most likely the two commonest shades.
static bool refuse_one_sided(Reader *reader, const Pixels *pixels, bool is_dark)
{
    Problem *problem = reader->problem;
    fail_at(problem, PROBLEM_INVALID_GRID, reader->root,
            "The picture has several colours, but all are %s brightness %d of 255, so its walls "
            "cannot be told from its floor. Give \"threshold\": pixels below it are dark.",
            is_dark ? "below" : "at or above", DEFAULT_THRESHOLD);
    int one = commonest(pixels, 0, LEVELS - 1, -1), other = commonest(pixels, 0, LEVELS - 1, one);
    if (other >= 0) {
        Phrase light = {0};
        phrase_add(&light, "is dark, and %d is light", MAX(one, other));
        suggest_threshold(problem, light.text, MIN(one, other), (one + other + 1) / 2);
    } else if (pixels->darkest < pixels->lightest) { // as small numbers are in 16 bits
        uint32_t middle = (pixels->darkest + pixels->lightest + 1) / 2;
        suggest(problem, "the darkest pixels are dark, and the lightest are light",
                "{\"threshold\":%u.%03u}", middle / PER_LEVEL, middle % PER_LEVEL);
    }
    return suggest(problem, is_dark ? "every pixel is dark" : "every pixel is light",
                   "{\"threshold\":%d}", DEFAULT_THRESHOLD);
}

static bool refuse_white_on_clear(Reader *reader)
{
    fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "The picture is white on a transparent ground, which counts as white too, so its walls "
            "cannot be told from its floor. Save it with a dark ground or dark lines.");
    return suggest(reader->problem, "every pixel is light", "{\"threshold\":%d}",
                   DEFAULT_THRESHOLD);
}

bool check_default_threshold(Reader *reader, const Pixels *pixels)
{
    bool has_dark = commonest(pixels, 0, DEFAULT_THRESHOLD - 1, -1) >= 0;
    bool has_light = commonest(pixels, DEFAULT_THRESHOLD, LEVELS - 1, -1) >= 0;
    if (pixels->has_several_colours && has_dark != has_light)
        return refuse_one_sided(reader, pixels, has_dark);
    if (!pixels->has_several_colours && pixels->has_clear && pixels->has_paint)
        return refuse_white_on_clear(reader);
    int grey = commonest(pixels, DARKEST_GREY, LIGHTEST_GREY, -1);
    uint64_t cells = pixels->format.rows * pixels->format.cols;
    uint64_t hundredfold = grey < 0 ? 0 : 100 * (uint64_t)pixels->at_level[grey];
    bool is_robots_map =
        grey == UNKNOWN_SPACE && commonest(pixels, DARKEST_GREY, LIGHTEST_GREY, grey) < 0;
    return (hundredfold <= MOST_GREY_PERCENT * cells && !is_robots_map) ||
           refuse_grey(reader, grey, (double)hundredfold / (double)cells);
}
