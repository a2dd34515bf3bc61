import { roomInAddress, takeSecret } from "../keys";
import { mount } from "../mount";
import { device } from "../storage";
import { loadText } from "../text";
import { Projector } from "./Projector";
import "./projector.css";

const code = roomInAddress();
const given = takeSecret("key");
if (given) device.set(`projector.${code}`, given);
// A player needs no key of the projector's: their own opens it.
const key = device.get(`projector.${code}`) ?? device.get(`phone.${code}`) ?? "";
void loadText().then(() => mount(<Projector code={code || "NONE"} screenKey={key} />));
