export interface Call {
  id: number;
  module: string;
  json: string;
}

export type Reply =
  { id: number; json: string } | { id: number; error: string } | { fatal: string };
