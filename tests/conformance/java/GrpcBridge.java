import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.grpc.*;
import io.grpc.internal.JsonParser;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executors;

/**
 * Lets the HTTP scenarios drive a real gRPC client: HTTP in, a gRPC call to our own server, HTTP on to the backend.
 * Arguments: the ports of HTTP, of the gRPC server, of the backend and of where the client connects; the service config.
 */
public class GrpcBridge {
    static final Map<Integer, Status> CODES = Map.of(200, Status.OK, 422, Status.INVALID_ARGUMENT,
        429, Status.RESOURCE_EXHAUSTED, 500, Status.INTERNAL, 503, Status.UNAVAILABLE, 504, Status.DEADLINE_EXCEEDED);
    static final MethodDescriptor.Marshaller<String> EMPTY = new MethodDescriptor.Marshaller<>() {
        public InputStream stream(String value) { return new ByteArrayInputStream(new byte[0]); }
        public String parse(InputStream stream) { return "backend"; }
    };

    static MethodDescriptor<String, String> method(String name) {
        return MethodDescriptor.newBuilder(EMPTY, EMPTY).setType(MethodDescriptor.MethodType.UNARY).setFullMethodName(name).build();
    }

    static Metadata.Key<String> key(String name) {
        return Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER);
    }

    static int ask(int backend, Metadata headers) {
        StringBuilder request = new StringBuilder("POST / HTTP/1.1\r\n");
        for (String name : headers.keys())
            if (name.startsWith("x-"))
                request.append(name + ": " + headers.get(key(name)) + "\r\n");
        try (Socket socket = new Socket("127.0.0.1", backend)) {
            socket.getOutputStream().write((request + "\r\n").getBytes());
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12)).substring(9));
        } catch (IOException | RuntimeException lost) {
            return 503;
        }
    }

    static void serve(Channel channel, HttpExchange exchange) throws IOException {
        Metadata headers = new Metadata();
        exchange.getRequestHeaders().forEach((name, values) -> {
            if (name.startsWith("X-"))
                headers.put(key(name), values.get(0));
        });
        int status = 200;
        try {
            ClientCalls.blockingUnaryCall(ClientInterceptors.intercept(channel, MetadataUtils.newAttachHeadersInterceptor(headers)),
                method(exchange.getRequestURI().getPath().substring(1)), CallOptions.DEFAULT, "");
        } catch (StatusRuntimeException failure) {
            status = CODES.keySet().stream().filter(known -> CODES.get(known).getCode() == failure.getStatus().getCode())
                .findFirst().orElse(502);
        }
        exchange.sendResponseHeaders(status, -1);
        exchange.close();
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Exception {
        ServerCallHandler<String, String> callee = (call, headers) -> {
            Status status = CODES.get(ask(Integer.parseInt(arguments[2]), headers));
            if (status.isOk()) {
                call.sendHeaders(new Metadata());
                call.sendMessage("");
            }
            call.close(status, new Metadata());
            return new ServerCall.Listener<>() {};
        };
        NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[1])))
            .fallbackHandlerRegistry(new HandlerRegistry() {
                public ServerMethodDefinition<?, ?> lookupMethod(String name, String authority) {
                    return ServerMethodDefinition.create(method(name), callee);
                }
            })
            .build().start();
        Channel channel = ManagedChannelBuilder.forAddress("127.0.0.1", Integer.parseInt(arguments[3]))
            .usePlaintext().proxyDetector(address -> null).overrideAuthority("partner").disableServiceConfigLookUp()
            .defaultServiceConfig((Map<String, ?>) JsonParser.parse(Files.readString(Path.of(arguments[4])))).build();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 100);
        server.createContext("/", exchange -> serve(channel, exchange));
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
    }
}
