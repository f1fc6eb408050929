"""Values every opening move of each row in a file, with a plain table or through a server.

Writes a line of values for each row, best first, and prints the seconds that the whole job took.
"""

import argparse
import json
import time
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import grpc
from stonewise.v1.analysis_service_pb2 import BatchExplainRequest
from stonewise.v1.analysis_service_pb2_grpc import AnalysisServiceStub

ROWS_PER_CALL = 5_000

Row = list[int]


def split_row(row: Row) -> list[int]:
    n, sums = len(row), [0, *accumulate(row)]
    best = [[0] * (n + 1) for _ in range(n + 1)]
    moves: list[int] = []
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j, moves = i + length, []
            for cut in range(i + 1, j):
                left, right = sums[cut] - sums[i], sums[j] - sums[cut]
                if left <= right:
                    moves.append(left + best[i][cut])
                if right <= left:
                    moves.append(right + best[cut][j])
            best[i][j] = max(moves)
    return sorted(moves, reverse=True)


def take_ends(row: Row) -> list[int]:
    n = len(row)
    net = [[0] * (n + 1) for _ in range(n + 1)]
    for length in range(1, n):
        for i in range(n - length + 1):
            j = i + length
            net[i][j] = max(row[i] - net[i + 1][j], row[j - 1] - net[i][j - 1])
    return sorted([row[0] - net[1][n], row[-1] - net[0][n - 1]], reverse=True)


TABLES = {"split_row": split_row, "take_ends": take_ends}


def ask(server: str, game: str, rows: Iterator[Row]) -> Iterable[list[int]]:
    stub = AnalysisServiceStub(grpc.insecure_channel(server))
    while page := list(islice(rows, ROWS_PER_CALL)):
        batch = BatchExplainRequest()
        for row in page:
            request = batch.requests.add(max_moves=10_000, max_rounds=0, omit_text=True)
            getattr(request.game, game).values.extend(row)
        for message in stub.BatchExplain(batch):
            for result in message.results:
                yield [move.value for move in result.explanation.moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("rows", type=argparse.FileType(), help="a JSON list on each line")
    parser.add_argument("values", type=argparse.FileType("w"))
    parser.add_argument("--server", metavar="HOST:PORT")
    options = parser.parse_args()

    began, rows = time.perf_counter(), map(json.loads, options.rows)
    labels = ask(options.server, options.game, rows) if options.server else map(TABLES[options.game], rows)
    with options.values as values:
        values.writelines(f"{label}\n" for label in labels)
    print(time.perf_counter() - began)


if __name__ == "__main__":
    main()
