#include "analyzer/xml/form.h"

namespace drydraw::xml {

void for_each_asset(const Form& form, const std::function<void(AssetRef, AssetKind)>& visit) {
  for (const XmlAttribute& attribute : form.attributes) {
    const auto* slot = std::get_if<AssetSlot>(&attribute.slot);
    if (slot != nullptr && *slot->ref) visit(*slot->ref, slot->kind);
  }
  for (const XmlList& list : form.lists) {
    for (std::size_t index = 0; index < list.size; ++index) for_each_asset(list.item(index), visit);
  }
}

}  // namespace drydraw::xml
