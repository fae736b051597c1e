extends:
  - recommended-strict
rules:
  info-license: "off"
  info-license-strict: "off"
telemetry: "off"
