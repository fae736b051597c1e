# For `promtool test rules`: a quiet half hour raises no alert, and a bad one raises each.
rule_files:
  - ../../deploy/prometheus/alerts.yml
tests:
  - interval: 1m
    input_series:
      - series: gridsolve_ready{job="gridsolve",instance="a"}
        values: 1+0x30 0+0x30
      - series: process_start_time_seconds{job="gridsolve",instance="a"}
        values: 1+0x20 2+0x9 3+1x30
      - series: gridsolve_request_duration_seconds_count{job="gridsolve",instance="a",route="/solve"}
        values: 0+1000x61
      - series: gridsolve_refusals_total{job="gridsolve",instance="a",code="overloaded"}
        values: 0+40x30 1260+60x30
      - series: gridsolve_refusals_total{job="gridsolve",instance="a",code="deadline_exceeded"}
        values: 0+8x30 252+12x30
      - series: gridsolve_connections{job="gridsolve",instance="a"}
        values: 85+0x30 95+0x30
      - series: gridsolve_connections_limit{job="gridsolve",instance="a"}
        values: 100+0x61
    promql_expr_test:
      - expr: ALERTS
        eval_time: 30m
        exp_samples: []
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - {labels: '{alertname="GridsolveDown"}', value: 1}
          - {labels: '{alertname="GridsolveReplicaRestarting"}', value: 1}
          - {labels: '{alertname="GridsolveOverloaded"}', value: 1}
          - {labels: '{alertname="GridsolveMissingDeadlines"}', value: 1}
          - {labels: '{alertname="GridsolveConnectionsNearLimit"}', value: 1}
