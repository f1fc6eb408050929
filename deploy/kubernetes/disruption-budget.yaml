apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: stonewise
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: stonewise }
