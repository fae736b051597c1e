# The same deployment, with named maps from a ConfigMap:
#   kubectl create configmap gridsolve-maps --from-file=maps/
#   kubectl apply -k deploy/kubernetes-maps
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  # Or ../kubernetes-no-key.
  - ../kubernetes
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gridsolve
      spec:
        template:
          spec:
            volumes:
              # A ConfigMap holds 1 MiB. For more, name a read-only volume claim here.
              - name: maps
                configMap:
                  name: gridsolve-maps
            containers:
              - name: gridsolve
                env:
                  - name: GRIDSOLVE_MAPS
                    value: /maps
                volumeMounts:
                  - name: maps
                    mountPath: /maps
                    readOnly: true
                # The port opens once the maps are loaded.
                startupProbe:
                  httpGet:
                    path: /healthz
                    port: http
                  periodSeconds: 1
                  failureThreshold: 300
