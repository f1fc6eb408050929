package main

import (
	"context"
	"io"
	"os"

	"google.golang.org/protobuf/encoding/protojson"

	pb "stonewise/gen/stonewise/v1"
)

// replay prints the moves of the optimal game as they arrive, one a line.
func replay(service pb.AnalysisServiceClient, requestJSON string) error {
	request := &pb.ReplayRequest{}
	if err := protojson.Unmarshal([]byte(requestJSON), request); err != nil {
		return err
	}
	stream, err := service.Replay(context.Background(), request)
	if err != nil {
		return err
	}
	for {
		message, err := stream.Recv()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		var moves []*pb.Move
		for _, round := range message.Rounds {
			moves = append(moves, round.Move)
		}
		if err := writeLines(os.Stdout, moves); err != nil {
			return err
		}
	}
}
