"""A question with two answers, which has nothing to fix, and its variant that hands out a reward."""

from screens.parts import BUTTON_SIZE, common_button, dimmer, picture, says, screen, window
from unity import ugui
from unity.hierarchy import Instance, Node, Override, Prefab
from unity.layout import BOTTOM, canvas_rect, rect

DIALOG = screen("Dialog", 10, [dimmer(), window("Night falls", (840, 500), [
    Node("Message", rect((0, 40), (740, 100)), ugui.text("Make camp until morning?", 44, bold=False)),
    common_button("Cancel", rect((-160, 110), BUTTON_SIZE, BOTTOM), "Later", blue=True),
    common_button("Confirm", rect((160, 110), BUTTON_SIZE, BOTTOM), "Camp")])])

REWARD_DIALOG = Prefab("Assets/UI/RewardDialog.prefab", Instance("RewardDialog", DIALOG, canvas_rect(), [
    says("Window/Ribbon/Title", "Daily reward"),
    says("Window/Message", "You found 250 coins!"),
    Override("Window/Message", "RectTransform", {"m_AnchoredPosition.x": 110, "m_SizeDelta.x": 520}),
    Override("Window/Cancel", "GameObject", {"m_IsActive": 0}),
    Override("Window/Confirm", "RectTransform", {"m_AnchoredPosition.x": 0}),
    says("Window/Confirm/Label", "Collect"),
], [picture("Chest", rect((-250, 45), (200, 200)), "chest")]))
