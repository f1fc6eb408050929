// First makes one call.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"google.golang.org/grpc"

	pb "stonewise/gen/stonewise/v1"
)

func main() {
	connection, err := grpc.Dial(os.Args[1], grpc.WithInsecure())
	if err != nil {
		log.Fatal(err)
	}
	game := &pb.Game{Kind: &pb.Game_SplitRow{SplitRow: &pb.SplitRow{Values: []int64{7, 3, 4, 5, 6, 6}}}}
	reply, err := pb.NewAnalysisServiceClient(connection).Solve(context.Background(), &pb.SolveRequest{Game: game})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reply.Outcome.GetValue())
}
