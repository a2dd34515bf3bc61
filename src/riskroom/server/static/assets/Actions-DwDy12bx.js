<<<<<<<< HEAD:src/riskroom/server/static/assets/Actions-DwDy12bx.js
import{P as e}from"./Qr-DFcy0GfK.js";var t=400,n={screen:``,at:-1/0};function r({screen:r,children:i}){return e(`div`,{class:`actions`,onClickCapture:e=>{let i=r!==n.screen&&e.timeStamp-n.at<t;n={screen:i?n.screen:r,at:e.timeStamp},i&&e.stopPropagation()},children:i})}export{r as t};
========
import{P as e}from"./Qr-CaZF_yZk.js";var t=400,n={screen:``,at:-1/0};function r({screen:r,children:i}){return e(`div`,{class:`actions`,onClickCapture:e=>{let i=r!==n.screen&&e.timeStamp-n.at<t;n={screen:i?n.screen:r,at:e.timeStamp},i&&e.stopPropagation()},children:i})}export{r as t};
>>>>>>>> editions:src/riskroom/server/static/assets/Actions-Cshu5n-e.js
