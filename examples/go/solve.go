package main

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"google.golang.org/protobuf/encoding/protojson"

	pb "stonewise/gen/stonewise/v1"
)

const batchSize = 1_000

// solve prints one result for each request on standard input, in order: a solution or an error.
func solve(service pb.AnalysisServiceClient) error {
	for input := json.NewDecoder(os.Stdin); ; {
		batch, err := readBatch(input)
		if err != nil || len(batch) == 0 {
			return err
		}
		reply, err := service.BatchSolve(context.Background(), &pb.BatchSolveRequest{Requests: batch})
		if err != nil {
			return err
		}
		if err := writeLines(os.Stdout, reply.Results); err != nil {
			return err
		}
	}
}

func readBatch(input *json.Decoder) (batch []*pb.SolveRequest, err error) {
	for len(batch) < batchSize {
		var text json.RawMessage
		if err := input.Decode(&text); err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		}
		request := &pb.SolveRequest{}
		if err := protojson.Unmarshal(text, request); err != nil {
			return nil, err
		}
		batch = append(batch, request)
	}
	return batch, nil
}
