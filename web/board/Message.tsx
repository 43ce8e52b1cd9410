// Answers every move, to the eye and to a screen reader.
import type { LastMove } from "../model/play/match.ts";
import "./Message.css";

interface MessageProps {
  last?: LastMove;
  /** In large type, at the end of a round. */
  verdict?: string;
  text?: string;
  /** What a sighted player takes in from the board. */
  spoken: string;
}

export function Message({ last, verdict, text, spoken }: MessageProps) {
  return (
    <div class="message" role="status">
      <p key={last?.serial}>
        {verdict && <strong>{verdict}</strong>} {text && <span>{text}</span>} <span class="unseen">{spoken}</span>
      </p>
    </div>
  );
}
