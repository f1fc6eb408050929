// Production makes one call with TLS, a token, a deadline and retries. Arguments: TARGET CA_FILE POLICY_FILE.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	_ "google.golang.org/grpc/health" // Without it, the policy's healthCheckConfig does nothing.
	"google.golang.org/grpc/metadata"

	pb "stonewise/gen/stonewise/v1"
)

func main() {
	target, caFile, policyFile := os.Args[1], os.Args[2], os.Args[3]

	tls := must(credentials.NewClientTLSFromFile(caFile, ""))
	policy := string(must(os.ReadFile(policyFile)))
	connection := must(grpc.Dial(target, grpc.WithTransportCredentials(tls), grpc.WithDefaultServiceConfig(policy)))
	defer connection.Close()

	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+os.Getenv("STONEWISE_TOKEN"))
	game := &pb.Game{Kind: &pb.Game_SplitRow{SplitRow: &pb.SplitRow{Values: []int64{7, 3, 4, 5, 6, 6}}}}
	request := &pb.SolveRequest{Game: game}
	reply := must(pb.NewAnalysisServiceClient(connection).Solve(ctx, request, grpc.MaxRetryRPCBufferSize(128<<20)))
	fmt.Println(reply.Outcome.GetValue())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
