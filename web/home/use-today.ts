// The date, for a screen that may be left open overnight.
import { useEffect, useState } from "preact/hooks";
import { today } from "../platform/today.ts";

export function useToday(): number {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setInterval(look, 60_000);
    addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}
