<<<<<<<< HEAD:src/riskroom/server/static/assets/WithBoard-sjVP4Nou.js
import{P as e}from"./Qr-DFcy0GfK.js";function t({board:t,children:n}){return e(`div`,{class:`with-board`,children:[e(`aside`,{class:`beside`,children:t}),e(`div`,{class:`seat`,children:n})]})}export{t};
========
import{P as e}from"./Qr-CaZF_yZk.js";function t({board:t,children:n}){return e(`div`,{class:`with-board`,children:[e(`aside`,{class:`beside`,children:t}),e(`div`,{class:`seat`,children:n})]})}export{t};
>>>>>>>> editions:src/riskroom/server/static/assets/WithBoard-CtDgbxWp.js
