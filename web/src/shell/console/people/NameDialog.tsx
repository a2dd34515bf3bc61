import { useState } from "preact/hooks";
import type { Draft } from "../../connection";
import { useSubmit } from "../../hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, TextField } from "../../ui/Form";

interface Props {
  title: string;
  hint?: string;
  action: string;
  current?: string;
  command: (name: string) => Draft;
  close: () => void;
}

/** Asks for one person's name. */
export function NameDialog({ title, hint, action, current = "", command, close }: Props) {
  const submit = useSubmit(close);
  const [name, setName] = useState(current);
  return (
    <Dialog title={title} close={close}>
      <Form submit={() => submit(command(name))} footer={<Button look="primary">{action}</Button>}>
        {hint && <p>{hint}</p>}
        <TextField label={t("console.person.name")} value={name} set={setName} most={32} required />
      </Form>
    </Dialog>
  );
}
