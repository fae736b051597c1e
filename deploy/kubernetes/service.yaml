apiVersion: v1
kind: Service
metadata:
  name: gridsolve
  labels:
    app.kubernetes.io/name: gridsolve
spec:
  selector:
    app.kubernetes.io/name: gridsolve
  ports:
    - name: http
      port: 80
      targetPort: http
      appProtocol: http
