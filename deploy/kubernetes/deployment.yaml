apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridsolve
  labels:
    app.kubernetes.io/name: gridsolve
spec:
  # No `replicas`: the autoscaler owns that number, and each apply would reset it.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: gridsolve
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gridsolve
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Service links would set GRIDSOLVE_* variables, which are the service's settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # Longer than the drain delay and the drain timeout (20 s) together.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: gridsolve
      containers:
        - name: gridsolve
          image: gridsolve
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: GRIDSOLVE_WORKERS
              value: "2"
            # Long enough for every node and ingress to learn that the pod is leaving.
            - name: GRIDSOLVE_DRAIN_DELAY
              value: "10"
            # Without this secret, or with an empty one, no pod starts. See ../kubernetes-no-key.
            - name: GRIDSOLVE_API_KEY
              valueFrom:
                secretKeyRef:
                  name: gridsolve
                  key: api-key
          resources:
            requests:
              cpu: "1"
              memory: 1536Mi
            limits:
              cpu: "2"
              memory: 1536Mi
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
