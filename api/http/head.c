#include "http/head.h"

#include <ctype.h>
#include <strings.h>

#include "codec/escape.h"
#include "codec/read/lines.h"

// Ignores case, as HTTP does.
static bool begins(Bytes text, const char *prefix)
{
    return text.length >= strlen(prefix) && strncasecmp(text.data, prefix, strlen(prefix)) == 0;
}

static bool is_token(Bytes name)
{
    for (size_t i = 0; i < name.length; i++) {
        char c = name.data[i];
        bool common = ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '-';
        if (!common && !(c && strchr("0123456789!#$%&'*+.^_`|~", c)))
            return false;
    }
    return name.length > 0;
}

static void read_length(Head *head, Bytes value)
{
    if (head->has_length)
        head->fault = "Content-Length is given twice. Send it once.";
    head->has_length = true;
    bool valid = value.length > 0;
    for (const char *at = value.data; valid && at < bytes_end(value); at++)
        valid = *at >= '0' && *at <= '9' &&
                !__builtin_mul_overflow(head->length, 10, &head->length) &&
                !__builtin_add_overflow(head->length, *at - '0', &head->length);
    if (!valid)
        head->fault = "Content-Length is not a number. Send the body's length in bytes.";
}

// Given "gzip" or "chunked ", libmicrohttpd 0.9.75 would wait for the connection to close.
static void read_transfer_encoding(Head *head, Bytes value)
{
    if (head->chunked || !bytes_equal_any_case(value, "chunked") ||
        value.data[value.length] != '\0')
        head->fault = "Transfer-Encoding can only be \"chunked\", once. To compress a body, send "
                      "Content-Encoding: gzip.";
    head->chunked = true;
}

static bool names_gzip(Bytes coding)
{
    return bytes_equal_any_case(coding, "gzip") || bytes_equal_any_case(coding, "x-gzip");
}

static void read_content_encoding(Head *head, Bytes value)
{
    if (!head->gzip && names_gzip(value))
        head->gzip = true;
    else if (value.length && !bytes_equal_any_case(value, "identity"))
        head->unknown_encoding = value.data;
}

// Each entry is a coding and perhaps a weight, as in "gzip;q=0.5". A weight of 0 refuses it.
static void read_accept_encoding(Head *head, Bytes value)
{
    for (const char *at = value.data; *at; at += *at == ',') {
        Bytes coding = {at, strcspn(at, ";,")};
        const char *weight = at + strcspn(at, "=,");
        at = strchrnul(weight, ',');
        bool refused = *weight == '=' && weight + strspn(weight, "=0. \t") == at;
        bool named = names_gzip(trim(coding));
        if (named || bytes_equal_any_case(trim(coding), "*"))
            head->accepts_gzip = !refused;
        if (named)
            return;
    }
}

static void read_if_none_match(Head *head, Bytes value)
{
    head->if_none_match = value.data;
}

// W3C Trace Context: a version, a trace, a parent and flags, in lower-case hexadecimal.
static void read_traceparent(Head *head, Bytes value)
{
    static const char form[] = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
    bool usable = strlen(value.data) == strlen(form);
    for (size_t i = 0; usable && form[i]; i++) {
        unsigned char c = (unsigned char)value.data[i];
        usable = form[i] == '-' ? c == '-' : isxdigit(c) && !isupper(c);
    }
    head->traceparent = usable ? value.data : NULL;
}

static void read_content_type(Head *head, Bytes value)
{
    head->multipart = begins(value, "multipart/") ? value.data : NULL;
    head->form_encoded = begins(value, "application/x-www-form-urlencoded");
}

static void read_host(Head *head, Bytes value)
{
    if (head->host)
        head->fault = "Host is given twice. Send it once.";
    head->host = value.data;
}

static void read_origin(Head *head, Bytes value)
{
    head->origin = value.data;
}

static void read_authorization(Head *head, Bytes value)
{
    head->authorization = value.data;
}

static void read_expect(Head *head, Bytes value)
{
    head->expects_continue = bytes_equal_any_case(value, "100-continue");
}

static void read_preflight(Head *head, Bytes value)
{
    head->preflight = value.length > 0;
}

static void read_request_id(Head *head, Bytes value)
{
    Bytes id = bytes_of(value.data); // all that would be echoed, blanks at the end included
    bool usable = value.length > 0 && id.length <= MAX_REQUEST_ID_LENGTH;
    for (size_t i = 0; usable && i < id.length; i++)
        usable = id.data[i] >= ' ' && id.data[i] <= '~';
    head->request_id = usable ? id.data : NULL;
}

#define NAME(text) text, sizeof(text) - 1

static const struct {
    const char *name;
    size_t name_length;
    void (*read)(Head *head, Bytes trimmed_value);
} readers[] = {
    {NAME("Host"), read_host},
    {NAME("Content-Length"), read_length},
    {NAME("Content-Type"), read_content_type},
    {NAME("Content-Encoding"), read_content_encoding},
    {NAME("Transfer-Encoding"), read_transfer_encoding},
    {NAME("Accept-Encoding"), read_accept_encoding},
    {NAME("If-None-Match"), read_if_none_match},
    {NAME("Origin"), read_origin},
    {NAME("Authorization"), read_authorization},
    {NAME("Expect"), read_expect},
    {NAME("Access-Control-Request-Method"), read_preflight},
    {NAME("X-Request-Id"), read_request_id},
    {NAME("traceparent"), read_traceparent},
};

void head_add_header(Head *head, Bytes name, Bytes value)
{
    if (!is_token(name))
        head->fault = "A header's name holds a space or another character that HTTP forbids "
                      "there. Write each header as \"Name: value\".";
    if (memchr(value.data, '\r', value.length))
        head->fault = "A header's value holds a carriage return. End each line with CR LF.";
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (name.length == readers[i].name_length && begins(name, readers[i].name))
            readers[i].read(head, trim(value));
}

// libmicrohttpd decodes the path into a C string, so "/solve%00x" would be taken for "/solve".
void head_add_target(Head *head, const char *target)
{
    const char *nul = strstr(target, "%00");
    if (nul && nul < strchrnul(target, '?'))
        head->fault = "The path holds %00, which no route does. Remove it.";
}

bool head_check_framing(const Head *head, const char *http_version, Problem *problem)
{
    const char *fault = head->fault;
    if (!fault && head->chunked && head->has_length)
        fault = "The request has both Content-Length and Transfer-Encoding. Send only one.";
    bool is_old = strcmp(http_version, "HTTP/1.0") == 0;
    if (!fault && !head->host && !is_old)
        fault = "HTTP/1.1 needs a Host header. Send one, with any name.";
    if (!fault && head->chunked && is_old)
        fault = "HTTP/1.0 has no chunked bodies. Use HTTP/1.1, or send Content-Length.";
    return !fault || fail(problem, PROBLEM_BAD_REQUEST, "%s", fault);
}

bool head_check_media(const Head *head, Problem *problem)
{
    if (head->unknown_encoding)
        return fail(problem, PROBLEM_UNSUPPORTED_MEDIA,
                    "Content-Encoding \"%s\" cannot be read. Send the body as it is, or compressed "
                    "once with gzip.",
                    excerpt(bytes_of(head->unknown_encoding)).text);
    return true;
}

const char *path_of_target(const char *target)
{
    if (*target == '/' ||
        !(begins(bytes_of(target), "http://") || begins(bytes_of(target), "https://")))
        return target;
    const char *path = strchr(strstr(target, "//") + 2, '/');
    return path ? path : "/";
}
