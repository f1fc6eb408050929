apiVersion: v1
kind: Service
metadata:
  name: stonewise
spec:
  # Headless: a cluster address balances connections, which would pin all of a client's calls to
  # one replica. With every pod's address, the client's round_robin balances calls.
  clusterIP: None
  selector: { app.kubernetes.io/name: stonewise }
  ports:
    - { name: grpc, port: 50051, appProtocol: kubernetes.io/h2c }
    - { name: metrics, port: 9090 }
