# The same deployment, open to every caller: kubectl apply -k deploy/kubernetes-no-key
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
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
            containers:
              - name: gridsolve
                env:
                  - name: GRIDSOLVE_API_KEY
                    $patch: delete
