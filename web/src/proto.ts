// The API's types, generated from proto/.

export * from "./gen/stonewise/v1/analysis_service_pb";
export * from "./gen/stonewise/v1/games_pb";
export * from "./gen/stonewise/v1/play_pb";
export * from "./gen/stonewise/v1/errors_pb";
