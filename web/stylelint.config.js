export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    "plugin/no-unsupported-browser-features": [
      true,
      // Where these are missing, the page only looks plainer.
      {
        ignorePartialSupport: true,
        ignore: ["css3-cursors", "css-touch-action", "font-family-system-ui"],
      },
    ],
  },
};
