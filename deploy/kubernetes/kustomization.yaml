# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Name the image as you pushed it.
  - name: gridsolve
    newName: registry.example.com/gridsolve
    newTag: 0.2.0
