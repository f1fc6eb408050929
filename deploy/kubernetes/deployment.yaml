apiVersion: apps/v1
kind: Deployment
metadata:
  name: stonewise
spec:
  replicas: 3
  # A gRPC client looks the Service's name up at most every 30 s, and cluster DNS may cache it for 30
  # more. A quicker rollout can stop every pod that a client knows before it learns of a new one.
  minReadySeconds: 70
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: stonewise }
  template:
    metadata:
      labels: { app.kubernetes.io/name: stonewise }
    spec:
      # Longer than STONEWISE_GRACE, so that running calls finish before SIGKILL.
      terminationGracePeriodSeconds: 30
      # Service links would add STONEWISE_* variables that are not settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      containers:
        - name: stonewise
          image: stonewise:0.1.0
          env:
            - { name: STONEWISE_LISTEN, value: "0.0.0.0:50051" }
            - { name: STONEWISE_METRICS_LISTEN, value: "0.0.0.0:9090" }
            - { name: STONEWISE_WORKERS, value: "2" }
            - { name: STONEWISE_MEMORY, value: 2GiB }
            - { name: STONEWISE_GRACE, value: 25s }
            - { name: STONEWISE_LOG_FORMAT, value: json }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: metrics, containerPort: 9090 }
          resources:
            # One core per worker, and STONEWISE_MEMORY plus 25%.
            requests: { cpu: "2", memory: 2560Mi }
            limits: { memory: 2560Mi }
          readinessProbe:
            grpc: { port: 50051, service: stonewise.v1.AnalysisService }
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            grpc: { port: 50051 }
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
