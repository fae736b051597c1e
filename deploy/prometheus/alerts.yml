# Alert rules for Prometheus, which should scrape each replica as the job "gridsolve".
groups:
  - name: gridsolve
    rules:
      - alert: GridsolveDown
        expr: absent(gridsolve_ready == 1)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica is ready. If none starts, its last log line names the cause.

      - alert: GridsolveReplicaRestarting
        expr: changes(process_start_time_seconds{job="gridsolve"}[15m]) > 2
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} keeps restarting. Compare its memory limit with its bound."

      - alert: GridsolveOverloaded
        expr: >
          sum by (job) (rate(gridsolve_refusals_total{code="overloaded"}[5m]))
          > 0.05 * sum by (job) (rate(gridsolve_request_duration_seconds_count[5m]))
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 5% of jobs are refused with 503. Add replicas.

      - alert: GridsolveMissingDeadlines
        expr: >
          sum by (job) (rate(gridsolve_refusals_total{code="deadline_exceeded"}[5m]))
          > 0.01 * sum by (job) (rate(gridsolve_request_duration_seconds_count[5m]))
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 1% of jobs end in 504. Add replicas, or raise --solve-timeout.

      - alert: GridsolveConnectionsNearLimit
        expr: gridsolve_connections > 0.9 * gridsolve_connections_limit
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} is near --max-connections. Raise it, or add replicas."
