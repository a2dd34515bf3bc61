import { useState } from "preact/hooks";
import type { Listing, RoomLinks } from "../../../generated/api";
import { call } from "../../api";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, TextField } from "../../ui/Form";
import { explaining } from "../attempts";
import { enter } from "../place";
import type { PageProps } from "../props";

interface Props extends PageProps {
  room: Pick<Listing, "code" | "title" | "purpose">;
  close: () => void;
}

/** Opens a new room with this one's set-up, and none of its people. */
export function RunAgain({ room, consoleKey: key, go, close }: Props) {
  const [title, setTitle] = useState(room.title);
  const submit = explaining(async () => {
    const { code } = await call<RoomLinks>(`rooms/${room.code}/again`, { key, body: { title } });
    enter({ code, purpose: room.purpose }, go);
  });
  return (
    <Dialog title={t("console.again.button")} close={close}>
      <Form submit={submit} footer={<Button look="primary">{t("console.setup.open")}</Button>}>
        <p>{t("console.again.detail", { code: room.code })}</p>
        <TextField label={t("console.setup.name")} value={title} set={setTitle} most={80} />
      </Form>
    </Dialog>
  );
}
