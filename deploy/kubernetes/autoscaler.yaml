apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gridsolve
  labels:
    app.kubernetes.io/name: gridsolve
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gridsolve
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Of the one CPU requested; the second absorbs a burst while new pods start.
        target:
          type: Utilization
          averageUtilization: 80
