package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	pb "stonewise/gen/stonewise/v1"
)

const largestPage = 10_000

// generate fills the file with the request's puzzles. The file is its own checkpoint: a puzzle
// depends on its index alone, so the number of whole lines says where to go on.
func generate(service pb.AnalysisServiceClient, requestJSON, path string) error {
	request := &pb.GenerateRequest{}
	if err := protojson.Unmarshal([]byte(requestJSON), request); err != nil {
		return err
	}
	first, wanted := request.StartIndex, uint32(1)
	if request.Count != nil {
		wanted = *request.Count
	}
	fetch := func(out io.Writer, offset, count uint32) error {
		request.StartIndex, request.Count = first+uint64(offset), proto.Uint32(count)
		reply, err := service.Generate(context.Background(), request)
		if err != nil {
			return err
		}
		return writeLines(out, reply.Puzzles)
	}

	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	kept, size, lastLine, err := wholeLines(file)
	if err != nil {
		return err
	}
	if kept > 0 {
		var expected bytes.Buffer
		if err := fetch(&expected, kept-1, 1); err != nil {
			return err
		}
		if !bytes.Equal(lastLine, expected.Bytes()) {
			return fmt.Errorf("%s was not made by this request; name another file", path)
		}
	}
	// An interruption may have left half a line.
	if err := file.Truncate(size); err != nil {
		return err
	}

	done := kept
	for page := uint32(largestPage); done < wanted; {
		if page > wanted-done {
			page = wanted - done
		}
		switch err := fetch(file, done, page); {
		case err == nil:
			done += page
		case page > 1 && (reason(err) == "REPLY_TOO_LARGE" || reason(err) == "WORK_LIMIT"):
			page /= 2
		default:
			return err
		}
	}
	fmt.Printf("%s: kept %d puzzles, added %d\n", path, kept, done-kept)
	return file.Sync()
}

// wholeLines counts the lines that end in a newline and their bytes, and returns the last of them.
func wholeLines(in io.Reader) (count uint32, size int64, last []byte, err error) {
	for reader := bufio.NewReader(in); ; {
		line, err := reader.ReadBytes('\n')
		if err == io.EOF {
			return count, size, last, nil
		} else if err != nil {
			return 0, 0, nil, err
		}
		count, size, last = count+1, size+int64(len(line)), line
	}
}
