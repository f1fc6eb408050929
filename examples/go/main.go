// Labeller makes data sets with exact answers for every built-in game on a row.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	pb "stonewise/gen/stonewise/v1"
)

const usage = `usage:
  labeller generate REQUEST FILE   write the puzzles of a GenerateRequest to FILE, or finish doing so
  labeller solve                   label each SolveRequest on standard input, one a line
  labeller replay REQUEST          print the optimal moves for a ReplayRequest
Requests are JSON.`

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, describe(err))
		os.Exit(1)
	}
}

func run(args []string) error {
	address, set := os.LookupEnv("STONEWISE_ADDRESS")
	if !set {
		address = "localhost:50051"
	}
	connection, err := grpc.Dial(address, grpc.WithInsecure())
	if err != nil {
		return err
	}
	defer connection.Close()
	service := pb.NewAnalysisServiceClient(connection)

	switch {
	case len(args) == 3 && args[0] == "generate":
		return generate(service, args[1], args[2])
	case len(args) == 1 && args[0] == "solve":
		return solve(service)
	case len(args) == 2 && args[0] == "replay":
		return replay(service, args[1])
	}
	return errors.New(usage)
}

// writeLines writes one message a line. It compacts them because protojson varies its spacing on
// purpose, and a data set must come out the same next year.
func writeLines[M proto.Message](out io.Writer, messages []M) error {
	var lines bytes.Buffer
	for _, message := range messages {
		text, err := protojson.MarshalOptions{UseProtoNames: true}.Marshal(message)
		if err != nil {
			return err
		}
		if err := json.Compact(&lines, text); err != nil {
			return err
		}
		lines.WriteByte('\n')
	}
	_, err := lines.WriteTo(out)
	return err
}
