// The service's counters and gauges, as text for Prometheus.
#pragma once

#include "http/service.h"

#define PROMETHEUS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

void prometheus_write(const Service *service, Buffer *out);
