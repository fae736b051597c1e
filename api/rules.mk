# Embeds the contract and the playground: see api/http/assets.c.

EMBEDDED := $(sort $(wildcard openapi.yaml $(addprefix api/web/*.,html js css svg)))
asset = ASSET($(subst /,_,$(subst .,_,$(subst -,_,$(1)))), "$(1:api/%=%)", "$(1)")

# The folder is listed so that removing a file from it rebuilds the table too.
$(BUILD)/obj/api/http/assets.o: $(EMBEDDED) $(wildcard api/web) api/rules.mk
$(BUILD)/obj/api/http/assets.%: private DIALECT += \
    -DASSETS='$(foreach path,$(EMBEDDED),$(call asset,$(path)))'
