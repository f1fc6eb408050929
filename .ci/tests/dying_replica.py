"""A healthy-looking replica that dies between a gRPC reply's headers and body: a moment no kill can be aimed at."""

import os
import socketserver
import sys
import time

from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.events import RequestReceived


class Dying(socketserver.BaseRequestHandler):
    def handle(self):
        connection = H2Connection(H2Configuration(client_side=False))
        connection.initiate_connection()
        while data := self.request.recv(1 << 16):
            for event in connection.receive_data(data):
                if isinstance(event, RequestReceived):
                    self.answer(connection, event)
            self.request.sendall(connection.data_to_send())

    def answer(self, connection, request):
        if dict(request.headers)[b":path"] == b"/healthz":
            connection.send_headers(request.stream_id, [(":status", "200")], end_stream=True)
            return
        connection.send_headers(request.stream_id, [(":status", "200"), ("content-type", "application/grpc")])
        self.request.sendall(connection.data_to_send())
        time.sleep(0.2)
        os._exit(3)


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True

    def handle_error(self, *_):
        """The proxy ends each health check with a reset."""


host, port = sys.argv[1].split(":")
Server((host, int(port)), Dying).serve_forever()
