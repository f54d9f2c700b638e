/** `cheating-hangman/room`: playing in a live room. It is apart from the client, to keep that small. */

export { connectToRoom, type RoomConnection, type RoomOptions } from "../protocol/room-connection.ts";
export type { RoomCommand, RoomError, RoomState } from "../protocol/schemas/room-messages.ts";
