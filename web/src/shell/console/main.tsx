import { Refused } from "../api";
import { takeSecret } from "../keys";
import { mount } from "../mount";
import { device } from "../storage";
import { loadText, t } from "../text";
import { Console } from "./Console";
import "./console.css";

async function start(): Promise<void> {
  const key = takeSecret("key") ?? device.get("console") ?? "none";
  try {
    await loadText(key);
    device.set("console", key);
    mount(<Console consoleKey={key} />);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    await loadText();
    mount(
      <main class="no-key card stack">
        <h1>{t("no_key.title")}</h1>
        <p>{t("no_key.advice")}</p>
        <a href="./">{t("no_key.player")}</a>
      </main>,
    );
  }
}

void start();
