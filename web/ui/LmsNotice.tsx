// Says, on any screen, that the LMS lacks some of the pupil's answers.
import { t } from "../languages/tools-text.ts";
import { sendAgain } from "../model/lms/launch.ts";
import { Button } from "./Button.tsx";
import "./StorageNotice.css";

export default function LmsNotice() {
  if (!sendAgain.value) return null;
  return (
    <div class="storage-notice" role="alert">
      {t("notInCourse")}
      <Button onClick={sendAgain.value}>{t("sendAgain")}</Button>
    </div>
  );
}
