import type { Rules } from "../shared/api.js";
export interface LadderLine { player_id: string; name: string; rating: number; matches: number; provisional: boolean }
export interface Ladder { players: LadderLine[]; more: boolean }
export interface Profile extends LadderLine { wins: number; losses: number; history: {at: number; rating: number}[] }
export interface RatingChange { seat: number; before: number; after: number }
type State = "open" | "running" | "finished";
type Status = "playing" | "sitting_out" | "removed";
export interface Standing { player_id: string; name: string; points: number; tie_break: number; place: number; status: Status }
export interface Pairing { round: number; room_id: string | null; players: (string | null)[]; winner: string | null; finished: boolean }
export interface Tournament { tournament_id: string; name: string; version: number; state: State; round: number; rounds: number; rules: Rules; rated: boolean; joining_open: boolean; organiser_id: string; standings: Standing[]; pairings: Pairing[] }
export interface Place { version: number; state: State; round: number; status: Status | null; place: number | null; points: number; room_id: string | null; organiser: boolean }
export interface LiveTable { room_id: string; players: string[]; names: string[]; lives: number[]; finished: boolean; winner: string | null }
export interface Tables { version: number; round: number; tables: LiveTable[] }
export interface MyTournament { tournament_id: string; name: string; state: State; organiser: boolean }
