# Servers under Agones: kubectl apply -f deploy/fleet.yaml
# Push the image of deploy/Dockerfile to where your cluster can pull it, and name it below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: stompede
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7660
          protocol: TCP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: stompede
              image: stompede:0.1.0
              args: ["--agones-idle", "60"]
              resources:
                requests: { cpu: 100m, memory: 64Mi }
                limits: { memory: 512Mi }
---
# Allocated servers count as replicas, so an autoscaler is needed to keep two servers free.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: stompede
spec:
  fleetName: stompede
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      maxReplicas: 20
