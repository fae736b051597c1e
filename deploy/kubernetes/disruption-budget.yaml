apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gridsolve
  labels:
    app.kubernetes.io/name: gridsolve
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: gridsolve
